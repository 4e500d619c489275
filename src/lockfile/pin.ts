import * as z from 'zod';
import { type IsoDate, isIsoDate } from '../law/dates.js';
import { sha256 } from '../law/digest.js';
import { readingKey } from '../law/reading-order.js';
import type { StoredUnit } from '../release/corpus/stored-unit.js';
import { UNIT_STATUSES } from '../release/time/standing.js';
import type { Law, Provision } from './law.js';

const day = z.string().refine(isIsoDate, 'expected a day, written YYYY-MM-DD');
const digest = z.string().regex(/^[0-9a-f]{64}$/, 'expected a SHA-256 digest');

export const pinSchema = z.strictObject({
  citation: z.string(),
  pack_id: z.string(),
  work_iri: z.string(),
  language: z.string(),
  eid: z.string(),
  edition: day.nullable(),
  status: z.enum(UNIT_STATUSES),
  /** The digests are `null` for a repealed unit. */
  sha256: digest.nullable(),
  substance: digest.nullable(),
  lead_in: digest.nullable(),
  application: z.array(
    z.strictObject({ from: day, parts: z.array(z.string()).optional(), begun: z.boolean() }),
  ),
});

export type Pin = z.infer<typeof pinSchema>;

type Digested = Pick<StoredUnit, 'eid' | 'substance'>;

/** Everything in a pin is in a pack's skeleton, so it is the same with and without the texts. */
export function pinOf(provision: Provision, on: IsoDate, law: Law): Pin {
  const { held, standing } = provision;
  const { unit, edition } = standing;
  const isLaw = standing.status !== 'repealed';
  const status = edition.bill && isLaw ? 'not_yet_in_force' : standing.status;
  const leadIn = leadInOf(provision, law);
  const days = (isLaw ? (unit.details.application ?? []) : []).map(({ from, parts }) => ({
    from,
    ...(parts && { parts: [...parts] }),
    begun: status === 'in_force' && from <= on,
  }));
  return {
    citation: unit.citation,
    pack_id: held.release.pack,
    work_iri: held.work.iri,
    language: edition.language,
    eid: unit.eid,
    edition: edition.date,
    status,
    sha256: isLaw ? unit.sha256 : null,
    substance: isLaw ? digestOf(contentOf(provision)) : null,
    lead_in: isLaw && leadIn.length > 0 ? digestOf(leadIn) : null,
    application: [...new Map(days.map((start) => [startKey(start), start])).values()],
  };
}

/** What tells one pin from another. These sort as the lockfile does. */
export function pinKey({ pack_id, work_iri, language, eid }: Pin): string {
  return [pack_id, work_iri, language, readingKey(eid), eid].join('\n');
}

export function startKey({ from, parts = [] }: Pin['application'][number]): string {
  return [from, ...parts].join(' ');
}

/** The unit and all that is law inside it. */
export function contentOf({ held, standing: { edition, unit } }: Provision): StoredUnit[] {
  return held.release.corpus
    .textOf(edition)
    .subtreeOf(unit)
    .filter(({ status }) => status === unit.status);
}

/**
 * A point means what its lead-in makes of it: "shall" there can become "may". A numbered paragraph is a sentence
 * of its own, and its article's heading is no part of that.
 */
export function leadInOf(provision: Provision, law: Law): StoredUnit[] {
  const sentence = law.sentenceOf(provision);
  return sentence.slice(0, -1).filter(({ kind, eid }, depth) => {
    const inner = sentence[depth + 1]?.eid.slice(eid.length) ?? '';
    return !(
      (kind === 'article' && /^__para_\d/.test(inner)) ||
      (kind === 'section' && /^__subsec_\d/.test(inner))
    );
  });
}

/** The same for two texts that differ only editorially. */
export function digestOf(units: readonly Digested[]): string {
  return sha256(
    units
      .map(({ eid, substance }) => `${eid} ${substance}`)
      .toSorted()
      .join('\n'),
  );
}
