import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import type * as z from 'zod';
import { LOCAL_OPERATOR } from '../src/operations/caller.js';
import { dayOf } from '../src/law/dates.js';
import { readDisclaimer } from '../src/operations/envelope/disclaimer.js';
import type { Context, Operation } from '../src/operations/operation.js';
import { run } from '../src/operations/run.js';
import { Library } from '../src/release/library/library.js';
import { openVerified } from '../src/release/library/open.js';
import { currentReleases, releaseFolder } from '../src/release/library/shelf.js';
import { readRoster } from '../src/trust/roster.js';
import { journalOf } from '../src/workspace/journal/journal.js';
import { workspaceOf } from '../src/workspace/workspace.js';

// npm runs the benchmark in the project's folder.
export const BIN = resolve('bin/lexpin.js');
export const SHARED = resolve('../shared');

export const scratch = mkdtempSync(join(tmpdir(), 'lexpin-bench-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));

const roots = new Map<string, string>();

/** A root that holds what `lexpin add` makes of this, built once. */
export function rootWith(name: string): string {
  let root = roots.get(name);
  if (root === undefined) {
    roots.set(name, (root = mkdtempSync(join(scratch, 'root-'))));
    execFileSync(process.execPath, [
      BIN,
      'add',
      name,
      '--root',
      root,
      '--sources',
      join(SHARED, 'sources'),
      '--offline',
    ]);
  }
  return root;
}

/** A root made from passages as a user would add them: a `jsonl` file with nothing but ids and texts. */
export function rootWithPassages(id: string, passages: readonly { id: string; text: string }[]): string {
  const file = join(scratch, `${id}.jsonl`);
  writeFileSync(file, passages.map(({ id: eid, text }) => JSON.stringify({ eid, text })).join('\n'));
  return rootWith(file);
}

export function readBenchmark<Row>(file: string): Row[] {
  return readFileSync(join(SHARED, 'benchmarks', file), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line) as Row);
}

export type Call = <Output extends z.ZodObject>(
  operation: Operation<z.ZodObject, Output>,
  input: object,
) => Promise<z.output<Output>>;

export function libraryAt(root: string): Library {
  return new Library(
    currentReleases(root).map((name) =>
      openVerified({ path: releaseFolder(root, name), name }, readRoster(root)),
    ),
  );
}

/** Operations as every door runs them, from checking the arguments to rendering the envelope. */
export function inProcess(root: string): Call {
  const workspace = workspaceOf({ root });
  const context: Context = {
    workspace,
    library: libraryAt(root),
    journal: journalOf(workspace),
    disclaimer: readDisclaimer('DISCLAIMER.md'),
    version: 'bench',
    today: () => dayOf(new Date()),
    reportFault: console.error,
  };
  return async (operation, input) => {
    const outcome = await run(operation, input, LOCAL_OPERATOR, context);
    if (!outcome.ok) throw new Error(outcome.text);
    return outcome.document.data;
  };
}
