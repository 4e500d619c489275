import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { foundationOf } from '../../rules/check/imports.js';
import type { Policy } from '../../rules/deadlines/periods.js';
import type { Location } from '../../rules/diagnostics.js';
import type { StoredLaw } from '../../rules/program/anchors.js';
import type { LawTest } from '../../rules/program/case.js';
import type { Program } from '../../rules/program/program.js';
import { readPeriods } from '../periods/read.js';
import type { Citing } from './anchors.js';
import { locate, readLawFiles } from './law-files.js';

/** A pack's rules, policies and calendars, compiled but not yet held to its texts. */
export interface DraftLaw {
  readonly program: Program;
  readonly files: readonly string[];
  readonly tests: readonly LawTest[];
  readonly citings: readonly Citing[];
  readonly imports: readonly StoredLaw[];
}

/** `undefined` for a pack that has none of them. */
export async function readLaw(
  folder: string,
  pack: string,
  load: (id: string, where: Location) => Promise<StoredLaw>,
): Promise<DraftLaw | undefined> {
  const files = readLawFiles(folder);
  const own = { pack, ...readPeriods(folder, pack) };
  const ofPolicies = policyCitings(own.policies, join(folder, 'periods.yaml'));
  if (files.length === 0) {
    if (own.policies.length + own.calendars.length === 0) return undefined;
    return { program: foundationOf(own, []), files: [], tests: [], citings: ofPolicies, imports: [] };
  }

  const { compileLaw, importsOf } = await import('../../rules/compile.js');
  const imports: StoredLaw[] = [];
  for (const id of importsOf(files)) imports.push(await load(id, locate(files, id, /\bimport\s+$/)));
  const { program, tests, citations } = compileLaw({
    ...own,
    files,
    imports: imports.map((law) => law.program),
  });
  const citings = citations.map(({ window, ...citation }) => ({ ...citation, ...window }));
  return {
    program,
    files: files.map(({ name }) => name),
    tests,
    citings: [...citings, ...ofPolicies],
    imports,
  };
}

/** A later reading is a policy of the same file, so its cites are among these. */
function policyCitings(policies: readonly Policy[], name: string): Citing[] {
  const files = existsSync(name) ? [{ name, text: readFileSync(name, 'utf8') }] : [];
  return policies
    .flatMap(({ cites }) => Object.values(cites))
    .map((cite) => ({
      cite,
      from: null,
      until: null,
      figures: [],
      where: locate(files, cite.eid, /:\s+['"]?$/),
    }));
}
