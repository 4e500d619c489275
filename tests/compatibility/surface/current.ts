import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { createProgram } from '../../../src/cli/program.js';
import { statusOf } from '../../../src/http/status.js';
import type { ErrorCode } from '../../../src/law/errors.js';
import { envelopeSchema } from '../../../src/operations/envelope/envelope.js';
import { failureSchema } from '../../../src/operations/envelope/failure.js';
import { PROMPTS } from '../../../src/operations/guides/prompts.js';
import { RESOURCES } from '../../../src/operations/guides/resources.js';
import { loadOperations } from '../../../src/operations/registry.js';
import { project } from '../run.js';
import { commandEntry } from './commands.js';
import { type Entry, entry, type Parts } from './outline.js';
import { servedRoutes } from './routes.js';
import { schemaEntry } from './schema.js';

const textOf = (path: string) => readFileSync(join(project, path), 'utf8');
const named = (names: string[], ...facts: string[]) => names.map((name) => [name, entry(facts)] as const);

/** All that this build offers to programs. */
export async function currentSurface(): Promise<Entry> {
  const operations = await loadOperations();
  const { bin, exports } = JSON.parse(textOf('package.json'));
  return entry(
    [],
    [
      ...named(Object.keys(bin).map((name) => `bin ${name}`)),
      ['commands', commandEntry(createProgram('0', () => {}))],
      ['envelope', schemaEntry(envelopeSchema, 'output')],
      ['failure', schemaEntry(failureSchema, 'output')],
      ['error codes', entry([], errorCodes())],
      ['routes', entry([], await servedRoutes())],
      ...(await Promise.all(
        Object.keys(exports).map(
          async (path) =>
            [`import lexpin${path.slice(1)}`, entry([], await exported(exports[path]))] as const,
        ),
      )),
      ...operations.map(({ name, toolset, scope, input, output }) => {
        const parts = { arguments: schemaEntry(input, 'input'), data: schemaEntry(output, 'output') };
        return [
          `operation ${name}`,
          entry([`scope=${scope}`, `toolset=${toolset}`], Object.entries(parts)),
        ] as const;
      }),
      ...PROMPTS.map(({ name, arguments: required, optional = {} }) => {
        const parts = [...named(Object.keys(required), 'required'), ...named(Object.keys(optional))];
        return [`prompt ${name}`, entry([], parts)] as const;
      }),
      ...RESOURCES.map(({ uri, operation }) => {
        const data = operations.includes(operation)
          ? entry([`operation=${operation.name}`])
          : schemaEntry(operation.output, 'output');
        return [`resource ${uri}`, data] as const;
      }),
    ],
  );
}

function errorCodes(): Parts {
  const [union] = /export type ErrorCode =[^]*?';/.exec(textOf('src/law/errors.ts'))!;
  return [...union.matchAll(/\| '(\w+)'/g)].map(([, code]) => [
    code,
    entry([`status=${statusOf(code as ErrorCode)}`]),
  ]);
}

/** Names only. The kept programs, which are compiled against the package, hold the signatures. */
async function exported(target: string | { types: string; default: string }): Promise<Parts> {
  if (typeof target === 'string') return [];
  const declared = textOf(target.types);
  const lists = [...declared.matchAll(/^export (?:type )?\{([^}]*)\}/gm)].flatMap(([, list]) =>
    list.split(','),
  );
  const own = declared.match(/^export (?:declare )?(?:interface|type|function|class|const) \w+/gm) ?? [];
  const types = [...lists, ...own].flatMap((item) => /\w+$/.exec(item.trim())?.[0] ?? []);
  const values = Object.keys(await import(pathToFileURL(join(project, target.default)).href));
  return [...new Set([...types, ...values])].map((name) => [
    name,
    entry([types.includes(name) && 'declared', values.includes(name) && 'value']),
  ]);
}
