import * as z from 'zod';
import { LexpinError } from '../../../law/errors.js';
import type { Library } from '../../../release/library/library.js';
import type { ServedRelease } from '../../../release/library/served-release.js';
import * as field from '../../fields.js';
import { select } from '../../selection.js';

export const packIds = z.array(field.name).min(1).max(100).describe('From list_packs');

export const packFields = { pack_id: field.packId, pack_ids: packIds.optional() };

export interface AskedPacks {
  readonly pack_id?: string;
  readonly pack_ids?: readonly string[];
  readonly release?: readonly string[];
}

/** The packs that a call names, or else all that answer without being named. */
export function packsAsked(library: Library, { pack_id, pack_ids, release }: AskedPacks): ServedRelease[] {
  if (pack_id !== undefined && pack_ids !== undefined)
    throw new LexpinError('invalid_arguments', 'Give `pack_id` or `pack_ids`, not both.');
  const named = (pack_ids ?? [pack_id]).flatMap((id) => select(library, { pack_id: id, release }).unnamed);
  return [...new Set(named)];
}
