import * as z from 'zod';
import type { IsoDate } from '../../../law/dates.js';
import { readingOrder } from '../../../law/reading-order.js';
import { Inquiry } from '../../../rules/evaluate/inquiry.js';
import type { MissingInput } from '../../../rules/explain/questions.js';
import { labelIn, labelOf } from '../../../rules/explain/statements.js';
import { askTruth } from '../../../rules/ask/truth.js';
import { provenanceOf } from '../../../rules/ask/finding.js';
import { packOf } from '../../../rules/program/program.js';
import { isExtracted } from '../../../rules/program/review.js';
import { profileKeyOf } from '../../profile/keys.js';
import { type Organisation, situationOf, UNNAMED_SUBJECT } from '../../profile/organisation.js';
import { isOfSubject } from '../../profile/pack-facts.js';
import type { Package } from '../../rules/packages.js';
import type { Decision } from './decide.js';

export const LISTS = ['obligations', 'excluded', 'undetermined', 'upcoming', 'entitlements'] as const;
export type List = (typeof LISTS)[number];

/** In the order of the law, and `upcoming` nearest first. What is out of scope is in no list. */
export function sortedInto(decisions: readonly Decision[]): Record<List, Decision[]> {
  const lists: Record<List, Decision[]> = {
    obligations: [],
    excluded: [],
    undetermined: [],
    upcoming: [],
    entitlements: [],
  };
  for (const decision of inLegalOrder(decisions)) {
    const list = listOf(decision);
    if (list) lists[list].push(decision);
  }
  lists.upcoming.sort((a, b) => readingOrder(a.upcomingOn ?? '', b.upcomingOn ?? ''));
  return lists;
}

export function inLegalOrder(decisions: readonly Decision[]): Decision[] {
  return decisions.toSorted((a, b) =>
    readingOrder(`${a.held.release.pack} ${a.norm.cite.eid}`, `${b.held.release.pack} ${b.norm.cite.eid}`),
  );
}

function listOf({ norm, entry, upcomingOn }: Decision): List | undefined {
  if (isExtracted(norm)) return 'undetermined';
  if (entry?.standing === 'out_of_scope') return undefined;
  if (entry?.standing === 'exempted') return 'excluded';
  if (entry?.standing === 'undetermined') return 'undetermined';
  if (upcomingOn !== null) return norm.startUnknown ? 'undetermined' : 'upcoming';
  return norm.modality === 'duty' || norm.modality === 'prohibition' ? 'obligations' : 'entitlements';
}

export const questionSchema = z.object({
  fact: z.string(),
  subject: z.string().optional(),
  question: z.string(),
  condition: z.string().optional(),
  atoms: z.number().describe('How many undetermined atoms wait on it'),
});

const MOST_QUESTIONS = 10;

/** What to ask next, the most useful first. */
export function questionsOf(
  waiting: readonly { subject?: string; missingInputs: readonly MissingInput[] }[],
): z.infer<typeof questionSchema>[] {
  const questions = new Map<string, z.infer<typeof questionSchema>>();
  for (const entry of waiting) {
    for (const { predicate, statement, labels, condition, args } of entry.missingInputs) {
      const known = questions.get(`${predicate} ${statement}`);
      const subject =
        entry.subject !== UNNAMED_SUBJECT && args[0] === entry.subject ? entry.subject : undefined;
      const conditions = new Set([known?.condition?.split('; ') ?? [], condition ?? []].flat());
      const question = { fact: profileKeyOf(predicate), subject, question: labelIn(labels) ?? statement };
      questions.set(`${predicate} ${statement}`, {
        ...question,
        condition: [...conditions].join('; ') || undefined,
        atoms: (known?.atoms ?? 0) + 1,
      });
    }
  }
  return [...questions.values()].toSorted((a, b) => b.atoms - a.atoms).slice(0, MOST_QUESTIONS);
}

export const ruledOutSchema = z.object({
  pack_id: z.string(),
  because: z.array(z.string()).describe('The conditions that the profile does not meet'),
});

/** A list that is given is complete, so one short list can rule a whole pack out. The caller must see that it did. */
export function ruledOut(pack: string, decisions: readonly Decision[]): z.infer<typeof ruledOutSchema>[] {
  if (decisions.length === 0 || decisions.some(({ entry }) => entry?.standing !== 'out_of_scope')) return [];
  return [
    {
      pack_id: pack,
      because: [
        ...new Set(decisions.flatMap(({ entry }) => entry?.unmet().map(({ premise }) => premise) ?? [])),
      ],
    },
  ];
}

export const classificationSchema = z.object({
  pack_id: z.string(),
  predicate: z.string(),
  label: z.string(),
  subject: z.string().optional(),
  citations: z.array(z.string()),
});

/** What a pack's rules establish about the organisation itself, or about one of its subjects. */
export function classificationsOf(
  { law, program }: Package,
  organisation: Organisation,
  day: IsoDate,
): z.infer<typeof classificationSchema>[] {
  const inquiry = new Inquiry(situationOf(law, organisation, day));
  return program.predicates
    .filter(({ classification, name }) => classification && packOf(name) === program.pack)
    .flatMap((predicate) => {
      const askable = isOfSubject(predicate) ? organisation.subjects.map((subject) => [subject]) : [[]];
      return askable
        .filter((args) => inquiry.evaluation.holds(law.relation(predicate.name), 'must', args))
        .map((args) => askTruth(inquiry, { predicate: predicate.name, args }))
        .filter(({ truthStatus }) => truthStatus === 'TRUE_ONLY')
        .map(({ goal, proof }) => ({
          pack_id: program.pack,
          predicate: predicate.name,
          label: labelOf(predicate, goal.args) ?? goal.statement,
          subject: goal.args.map(String).find((subject) => subject !== UNNAMED_SUBJECT),
          citations: provenanceOf(proof).map(({ citation }) => citation),
        }));
    });
}
