import * as z from 'zod';
import { distinctCites } from '../../../rules/ask/finding.js';
import { askTruth } from '../../../rules/ask/truth.js';
import type { Inquiry } from '../../../rules/evaluate/inquiry.js';
import { OpenQuestions } from '../../../rules/explain/missing-inputs.js';
import { labelOf } from '../../../rules/explain/statements.js';
import { type Predicate, shortName } from '../../../rules/program/program.js';
import { type Organisation, UNNAMED_SUBJECT } from '../../profile/organisation.js';
import { isOfSubject } from '../../profile/pack-facts.js';
import type { Waiting } from './questions.js';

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
  return askable(inquiry, organisation).flatMap(({ predicate, args }) => {
    if (!inquiry.evaluation.holds(law.relation(predicate.name), 'must', args)) return [];
    const { truthStatus, goal, proof } = askTruth(inquiry, { predicate: predicate.name, args });
    if (truthStatus !== 'TRUE_ONLY') return [];
    return {
      pack_id: law.program.pack,
      predicate: predicate.name,
      label: (labelOf(predicate, goal.args) ?? goal.statement).replaceAll(UNNAMED_SUBJECT, 'it'),
      subject: args.find((subject) => subject !== UNNAMED_SUBJECT),
      // The exclusions that were tried and failed are in the proof, and are no ground of the class.
      citations: distinctCites(proof.filter(({ ruledOut }) => !ruledOut)).map(({ citation }) => citation),
    };
  });
}

/** Every duty may be settled while the class is not, as for an entity that is either essential or important. */
export function openClassifications(inquiry: Inquiry, organisation: Organisation): Waiting[] {
  const { evaluation, situation } = inquiry;
  return askable(inquiry, organisation).flatMap(({ predicate, args }) => {
    const relation = situation.law.relation(predicate.name);
    if (evaluation.holds(relation, 'must', args) || !evaluation.holds(relation, 'may', args)) return [];
    const { missingInputs } = new OpenQuestions(evaluation).about(relation, args);
    return { subject: args[0], classification: shortName(predicate.name), missingInputs };
  });
}

function askable(
  { situation }: Inquiry,
  { subjects }: Organisation,
): { predicate: Predicate; args: string[] }[] {
  return situation.law.classifications.flatMap((predicate) =>
    (isOfSubject(predicate) ? subjects.map((subject) => [subject]) : [[]]).map((args) => ({
      predicate,
      args,
    })),
  );
}
