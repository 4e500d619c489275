import { text } from 'node:stream/consumers';
import { loadOperations, unknownOperation } from '../../operations/registry.js';
import { refused, run } from '../../operations/run.js';
import { commandContext } from '../answer.js';
import { operatorOf, type OperatorOptions } from '../operator.js';
import { type Globals, print } from '../output/print.js';

export async function call(options: Globals & OperatorOptions, name: string, json = '{}'): Promise<void> {
  const operations = await loadOperations();
  const operation = operations.find((candidate) => candidate.name === name);
  const given = json === '-' ? await text(process.stdin) : json;
  const outcome = operation
    ? await run(operation, given.trim() || {}, operatorOf(options), await commandContext(options))
    : refused(unknownOperation(name, operations));
  print(outcome.text);
  if (!outcome.ok) process.exitCode = 1;
}
