import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod';
import { LexpinError, messageOf } from '../../law/errors.js';
import { readDocument } from '../../trust/document.js';
import type { ReleaseName } from '../format/name.js';
import { tagMatches } from './served-release.js';

/** A pack, with a tag if the slice serves that release alone. */
export interface SlicePack {
  readonly pack: string;
  readonly tag?: string;
}

/** A part of what is served, at an address of its own. What it leaves out is as at `/mcp`. */
export interface Slice<Toolset extends string = string> {
  readonly description?: string;
  readonly packs?: readonly SlicePack[];
  readonly toolsets?: readonly Toolset[];
  readonly retired?: boolean;
  /** For a retired one: another slice, or an address. */
  readonly moved_to?: string;
}

export type Slices<Toolset extends string = string> = ReadonlyMap<string, Slice<Toolset>>;

export function slicesPath(root: string): string {
  return join(root, 'config', 'slices.yaml');
}

export function readSlices<Toolset extends string>(
  path: string,
  toolset: z.ZodType<Toolset>,
): Slices<Toolset> {
  let bytes: Buffer;
  try {
    bytes = readFileSync(path);
  } catch (error) {
    throw new LexpinError('invalid_config', `Cannot read the slices in \`${path}\`: ${messageOf(error)}.`);
  }
  const schema = fileSchema(toolset);
  const slices = new Map(
    Object.entries(readDocument(path, bytes, { syntax: 'yaml', schema, invalid: 'invalid_config' }).slices),
  );
  for (const [name, slice] of slices) {
    const problem = problemOf(name, slice, slices);
    if (problem) throw new LexpinError('invalid_config', `The slice \`${name}\` in \`${path}\` ${problem}.`);
  }
  return slices;
}

/** Pruning spares what the root's slices pin, and everything while their file cannot be read. */
export function sliceMayPin(root: string, name: ReleaseName): boolean {
  if (!existsSync(slicesPath(root))) return false;
  try {
    return [...readSlices(slicesPath(root), z.string()).values()]
      .flatMap(({ packs = [], retired }) => (retired ? [] : packs))
      .some(({ pack, tag }) => pack === name.pack && tag !== undefined && tagMatches(tag, name.tag));
  } catch (error) {
    if (error instanceof LexpinError) return true;
    throw error;
  }
}

function fileSchema<Toolset extends string>(
  toolset: z.ZodType<Toolset>,
): z.ZodType<{ slices: Record<string, Slice<Toolset>> }> {
  const pack = z
    .string()
    .regex(/^[\w.-]+(@[\w.+-]+)?$/, 'expected PACK or PACK@TAG')
    .transform((written): SlicePack => {
      const [id = '', tag] = written.split('@');
      return { pack: id, tag };
    });
  const slice = z.strictObject({
    description: z.string().max(1000).optional(),
    packs: z.array(pack).min(1).optional(),
    toolsets: z.array(toolset).min(1).optional(),
    retired: z.boolean().optional(),
    moved_to: z.string().max(1000).optional(),
  });
  return z.strictObject({ format: z.literal(1), slices: z.record(z.string(), slice) });
}

function problemOf(
  name: string,
  { packs = [], retired, moved_to }: Slice,
  slices: Slices,
): string | undefined {
  if (!/^[a-z0-9][a-z0-9_-]{0,63}$/.test(name))
    return 'needs a name of up to 64 small letters, digits, `-` and `_`';
  const twice = packs.find(({ pack }, index) => packs.findIndex((each) => each.pack === pack) !== index);
  if (twice) return `names the pack \`${twice.pack}\` twice`;
  if (moved_to === undefined) return undefined;
  if (!retired) return 'has `moved_to` without `retired: true`';
  if (/^(\/|https?:\/\/)/.test(moved_to) || (slices.has(moved_to) && !slices.get(moved_to)?.retired))
    return undefined;
  return `is moved to \`${moved_to}\`, which is no address and no slice in use`;
}
