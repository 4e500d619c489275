import { readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { zipSync } from 'fflate';
import { refuseOverfull } from '../../ingest/archive/zip.js';
import { isFormexMember, MEMBER_HEAD_BYTES, packageNameOf } from '../../ingest/formex/members.js';
import { LexpinError } from '../../law/errors.js';
import { headOf } from './file-head.js';

/** A zip records local time, so a local date gives the same bytes in every time zone. */
const FIXED_TIME = new Date(2000, 0, 1);

/** The members of the Formex package that a folder holds. */
export function membersIn(folder: string): string[] {
  const paths = readdirSync(folder)
    .filter((name) => /^[^.].*\.xml$/i.test(name))
    .map((name) => join(folder, name));
  refuseOverfull(paths.length, 0);
  const members = paths.filter((path) => isFormexMember(headOf(path, MEMBER_HEAD_BYTES)));
  if (members.length > 0) return members;
  throw new LexpinError('not_legislation', 'The folder holds neither a `pack.yaml` nor a Formex package.', {
    hint: 'Name the files to read.',
  });
}

/** Puts the members of each Formex package together. Any other path stays alone, and the order is kept. */
export function groupByPackage(paths: readonly string[]): [string, ...string[]][] {
  const groups = new Map<string | number, [string, ...string[]]>();
  for (const [index, path] of paths.entries()) {
    const manifest = packageNameOf(basename(path), headOf(path, MEMBER_HEAD_BYTES));
    const key = manifest === undefined ? index : resolve(dirname(path), manifest);
    const group = groups.get(key);
    if (group) group.push(path);
    else groups.set(key, [path]);
  }
  return [...groups.values()];
}

/** The members as one source, whose bytes depend on their names and contents alone. */
export function zipOf(members: readonly string[]): Buffer {
  refuseOverfull(
    members.length,
    members.reduce((bytes, path) => bytes + statSync(path).size, 0),
  );
  const files = members.toSorted().map((path) => [basename(path), readFileSync(path)] as const);
  return Buffer.from(zipSync(Object.fromEntries(files), { level: 0, mtime: FIXED_TIME }));
}
