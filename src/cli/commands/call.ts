import { text } from 'node:stream/consumers';
import { LOCAL_OPERATOR } from '../../operations/caller.js';
import { loadOperations, unknownOperation } from '../../operations/registry.js';
import { refused, run } from '../../operations/run.js';
import { commandContext } from '../answer.js';
import { type Globals, print } from '../output/print.js';

export async function call(options: Globals, name: string, json = '{}'): Promise<void> {
  const operations = await loadOperations();
  const operation = operations.find((candidate) => candidate.name === name);
  const given = json === '-' ? await text(process.stdin) : json;
  const outcome = operation
    ? await run(operation, given.trim() || {}, LOCAL_OPERATOR, await commandContext(options))
    : refused(unknownOperation(name, operations));
  print(outcome.text);
  if (!outcome.ok) process.exitCode = 1;
}
