import * as z from 'zod';
import type { IsoDate } from '../../../../law/dates.js';
import { readingKey } from '../../../../law/reading-order.js';
import { shortName } from '../../../../rules/program/program.js';
import { type Document, documentOf } from '../../../../workspace/customers/documents.js';
import { shortDigest } from '../../../../workspace/customers/ids.js';
import { UNNAMED_SUBJECT } from '../../../profile/organisation.js';
import {
  type DecidedAtom,
  decidedAtom,
  decidedAtomSchema,
  type Decision,
} from '../../../regulation/atoms/decide.js';
import { sortedInto } from '../../../regulation/atoms/register.js';
import type { Package } from '../../../rules/packages.js';
import { STANDINGS } from '../fields.js';
import { textDigest } from './wording.js';

/** What the law says of one duty. It names no release or subject, so it is the same for many profiles and for long. */
export const dutySchema = decidedAtomSchema
  .pick({
    pack_id: true,
    unit_eid: true,
    citation: true,
    modality: true,
    actor: true,
    action: true,
    review: true,
    applies_from: true,
    possible_dates: true,
    date_depends_on: true,
    missing_facts: true,
    excluded_by: true,
    assumptions: true,
    executable: true,
    deadline: true,
    due_by: true,
    recurrence: true,
  })
  .extend({
    atom_id: z.string(),
    work_iri: z.string().nullable(),
    standing: z.enum(STANDINGS),
    text_digest: z.string().nullable().describe('Of its provision, with editorial matters folded away'),
  });

export type Duty = z.infer<typeof dutySchema>;

/** A duty that reaches a profile, or one of its subjects. */
export interface Reaching {
  readonly key: string;
  readonly subject: string | null;
  readonly duty: Document<Duty>;
}

const STANDING_OF = {
  obligations: 'binding',
  upcoming: 'upcoming',
  undetermined: 'undetermined',
  excluded: 'exempted',
} as const;

/** Many profiles share an atom, and so its digests. */
const ofAtom = new WeakMap<DecidedAtom, Reaching>();

/** The duties and prohibitions of a register, as `list_obligations` sorts them. */
export function dutiesIn(decisions: readonly Decision[], day: IsoDate): Reaching[] {
  const lists = sortedInto(decisions.filter(({ norm }) => ['duty', 'prohibition'].includes(norm.modality)));
  return (Object.keys(STANDING_OF) as (keyof typeof STANDING_OF)[]).flatMap((list) =>
    lists[list].map((decision) => {
      const atom = decidedAtom(decision, day);
      const reaching = ofAtom.get(atom) ?? reachingOf(decision, atom, STANDING_OF[list], day);
      ofAtom.set(atom, reaching);
      return reaching;
    }),
  );
}

function reachingOf(
  { held, norm }: Decision,
  atom: DecidedAtom,
  standing: Duty['standing'],
  day: IsoDate,
): Reaching {
  const { id: atom_id, pack_id, unit_eid, subject = null } = atom;
  const work_iri = held.law.anchorOf(norm.cite)?.work_iri ?? null;
  const text_digest = textDigest(held.release, { work_iri, unit_eid }, day);
  const assumptions = atom.assumptions?.map((statement) => swapped(statement, subject, SUBJECT));
  const duty = dutySchema.parse({ ...atom, atom_id, work_iri, standing, text_digest, assumptions });
  return {
    key: shortDigest([pack_id, atom_id, subject]),
    subject,
    duty: documentOf(duty, readingKey(`${pack_id} ${unit_eid} ${atom_id}`)),
  };
}

/** Stands for the subject's name in a stored assumption. */
const SUBJECT = '?subject';

export function assumptionsOf({ assumptions }: Duty, subject: string | null): string[] | undefined {
  return assumptions?.map((statement) => swapped(statement, SUBJECT, subject));
}

/** A statement with another first argument, if it has the one named. */
function swapped(statement: string, from: string | null, to: string | null): string {
  const start = statement.indexOf('(') + 1;
  if (from === null || to === null || ![',', ')'].some((end) => statement.startsWith(from + end, start)))
    return statement;
  return statement.slice(0, start) + to + statement.slice(start + from.length);
}

/** Why a duty that was in a register is no longer. */
export function reasonGone(
  { law, program }: Package,
  decisions: readonly Decision[],
  { atom_id, pack_id }: Duty,
  subject: string | null,
  day: IsoDate,
): string {
  const norm = program.norms.find(
    ({ name }) => name.startsWith(`${pack_id}#`) && shortName(name) === atom_id,
  );
  if (!norm) return 'The pack no longer has this atom. That alone is no repeal: read the provision.';
  if (norm.until !== null && norm.until <= day)
    return `It ended on ${norm.until}, when ${law.cited(norm.cite).citation} was changed or repealed.`;
  const { entry } =
    decisions.find(
      (each) =>
        each.norm === norm && (each.entry?.subject ?? UNNAMED_SUBJECT) === (subject ?? UNNAMED_SUBJECT),
    ) ?? {};
  if (!entry) return 'The profile no longer has the subject that it was for.';
  if (entry.standing !== 'out_of_scope') return `It is now a ${norm.modality}, and no duty.`;
  const unmet = entry.unmet().map(({ premise }) => premise);
  return `The profile is out of its scope. Not met: ${[...new Set(unmet)].slice(0, 3).join('; ')}.`;
}
