import * as z from 'zod';
import { readingKey } from '../../../law/reading-order.js';
import type { Inquiry } from '../../../rules/evaluate/inquiry.js';
import type { MissingInput } from '../../../rules/explain/questions.js';
import { labelIn, labelOf } from '../../../rules/explain/statements.js';
import { askTruth } from '../../../rules/ask/truth.js';
import { provenanceOf } from '../../../rules/ask/finding.js';
import type { Norm } from '../../../rules/program/norm.js';
import { isExtracted } from '../../../rules/program/review.js';
import { profileKeyOf } from '../../profile/keys.js';
import { type Organisation, UNNAMED_SUBJECT } from '../../profile/organisation.js';
import { isOfSubject } from '../../profile/pack-facts.js';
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
  for (const decision of inLegalOrder(decisions.filter(listOf))) {
    const list = listOf(decision);
    if (list) lists[list].push(decision);
  }
  lists.upcoming.sort((a, b) => ascending(a.upcomingOn ?? '', b.upcomingOn ?? ''));
  return lists;
}

const places = new WeakMap<Norm, string>();

export function inLegalOrder(decisions: readonly Decision[]): Decision[] {
  const placed = decisions.map((decision) => {
    const { held, norm } = decision;
    let place = places.get(norm);
    if (place === undefined) places.set(norm, (place = readingKey(`${held.release.pack} ${norm.cite.eid}`)));
    return { place, decision };
  });
  return placed.sort((a, b) => ascending(a.place, b.place)).map(({ decision }) => decision);
}

function ascending(left: string, right: string): number {
  return left === right ? 0 : left < right ? -1 : 1;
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
  const questions = new Map<
    string,
    { input: MissingInput; subject?: string; conditions: Set<string>; atoms: number }
  >();
  // Norms that are alike wait on the very same inputs.
  const keys = new Map<MissingInput, string>();
  for (const { subject, missingInputs } of waiting) {
    for (const input of missingInputs) {
      let key = keys.get(input);
      if (key === undefined) keys.set(input, (key = `${input.predicate} ${input.statement}`));
      let question = questions.get(key);
      if (!question) questions.set(key, (question = { input, conditions: new Set(), atoms: 0 }));
      question.subject = subject !== UNNAMED_SUBJECT && input.args[0] === subject ? subject : undefined;
      if (input.condition !== undefined) question.conditions.add(input.condition);
      question.atoms += 1;
    }
  }
  return [...questions.values()]
    .toSorted((a, b) => b.atoms - a.atoms)
    .slice(0, MOST_QUESTIONS)
    .map(({ input, subject, conditions, atoms }) => ({
      fact: profileKeyOf(input.predicate),
      subject,
      question: labelIn(input.labels) ?? input.statement,
      condition: [...conditions].join('; ') || undefined,
      atoms,
    }));
}

export const ruledOutSchema = z.object({
  pack_id: z.string(),
  because: z.array(z.string()).describe('The conditions that the profile does not meet'),
});

/** A list that is given is complete, so one short list can rule a whole pack out. The caller must see that it did. */
export function ruledOut(pack: string, decisions: readonly Decision[]): z.infer<typeof ruledOutSchema>[] {
  if (decisions.length === 0 || decisions.some(({ entry }) => entry?.standing !== 'out_of_scope')) return [];
  const unmet = [...new Set(decisions.map(({ entry }) => entry?.unmet() ?? []))].flat();
  return [{ pack_id: pack, because: [...new Set(unmet.map(({ premise }) => premise))] }];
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
  inquiry: Inquiry,
  organisation: Organisation,
): z.infer<typeof classificationSchema>[] {
  const { law } = inquiry.situation;
  const { program } = law;
  return law.classifications.flatMap((predicate) => {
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
