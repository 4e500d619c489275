// Writes the package's type declarations. Those of the operations are written out from their schemas, so that a
// user's compiler needs neither the engine's types nor those of any dependency. It runs after scripts/build.js.
import { execFile } from 'node:child_process';
import { readdirSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { build } from 'esbuild';
import * as z from 'zod';
import { typeOf } from './schema-type.js';
import { buildStamp, TYPES_STAMP_FILE } from './stamp.js';

const TYPES = 'dist/types';
const SCRATCH = 'dist/registry';
const TSC = join(dirname(createRequire(import.meta.url).resolve('typescript/package.json')), 'bin', 'tsc');

const stamp = buildStamp();
const [declared] = await Promise.all([operationTypes(), emitDeclarations()]);
writeFileSync(`${TYPES}/client/operations.d.ts`, declared);
writeFileSync(TYPES_STAMP_FILE, stamp);

/** Each file alone, which is quick. `npm run typecheck` is what checks them. */
function emitDeclarations() {
  const client = readdirSync('src/client').map((name) => `src/client/${name}`);
  const flags = `--ignoreConfig --declaration --emitDeclarationOnly --noCheck --noResolve --target es2023 --rootDir src --outDir ${TYPES}`;
  return promisify(execFile)(process.execPath, [
    TSC,
    ...flags.split(' '),
    'src/index.ts',
    'src/law/errors.ts',
    ...client,
  ]);
}

async function operationTypes() {
  const { operations, envelopeSchema } = await importRegistry();
  const written = (schema, io, indent) => typeOf(jsonSchemaOf(schema, io), io, indent);
  const members = operations.map(
    ({ name, description, input, output }) => `  /** ${description.replaceAll('*/', '* /')} */
  ${name}: {
    arguments: ${written(input, 'input', '    ')};
    data: ${written(output, 'output', '    ')};
  };
`,
  );
  return `export type Envelope<Data = unknown> = ${written(envelopeSchema, 'output', '')} & { data: Data };

export interface Operations {
${members.join('')}}
`;
}

/** An argument that is an open object to MCP, to save a model's tokens, gets the type that it is then checked against. */
function jsonSchemaOf(schema, io) {
  return z.toJSONSchema(schema, {
    io,
    override({ zodSchema, jsonSchema }) {
      if (!(zodSchema instanceof z.ZodPipe && zodSchema.out instanceof z.ZodObject)) return;
      Object.assign(jsonSchema, jsonSchemaOf(zodSchema.out, io));
    },
  });
}

async function importRegistry() {
  const contents = `export { loadOperations } from './registry.js'; export { envelopeSchema } from './envelope/envelope.js';`;
  await build({
    stdin: { contents, resolveDir: 'src/operations' },
    outdir: SCRATCH,
    outExtension: { '.js': '.mjs' },
    bundle: true,
    // What an operation loads only when it runs goes into files that are never imported.
    splitting: true,
    format: 'esm',
    platform: 'node',
    packages: 'external',
    logLevel: 'warning',
  });
  try {
    const { loadOperations, envelopeSchema } = await import(pathToFileURL(`${SCRATCH}/stdin.mjs`).href);
    return { operations: await loadOperations(), envelopeSchema };
  } finally {
    rmSync(SCRATCH, { recursive: true });
  }
}
