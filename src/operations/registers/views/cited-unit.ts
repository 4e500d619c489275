import type { IsoDate } from '../../../law/dates.js';
import { LexpinError } from '../../../law/errors.js';
import type { Library } from '../../../release/library/library.js';
import { locate } from '../../regulation/locate.js';
import type { Found } from '../../regulation/pinpoint.js';
import { reachOf } from '../../regulation/works.js';
import { select, type Selection } from '../../selection.js';
import { citationId, readCitationId } from './citation-id.js';

/** The unit that a citation id, a citation or an eId names. */
export function citedUnit(
  library: Library,
  selection: Selection,
  written: string,
  day: IsoDate,
  language?: string,
  workIri?: string,
): Found & { inferred: boolean } {
  const id = readCitationId(written);
  if (!id) return locate(library, reachOf(library, selection, workIri), { written, language, day });
  const own = select(library, { pack_id: id.pack });
  if (!own.releases.every((release) => selection.releases.includes(release))) {
    throw new LexpinError('invalid_arguments', `\`${written}\` is not in the packs or releases asked.`, {
      candidates: own.releases.map(({ name }) => name),
    });
  }
  return locate(library, reachOf(library, own, id.workIri), { written: id.eid, language, day });
}

export function idOfUnit({ held, standing }: Found): string {
  return citationId(held.release.pack, held.work.iri, standing.unit.eid);
}
