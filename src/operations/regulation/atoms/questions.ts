import * as z from 'zod';
import type { MissingInput } from '../../../rules/explain/questions.js';
import { labelIn } from '../../../rules/explain/statements.js';
import { PROFILE } from '../../../rules/program/profile.js';
import { packOf } from '../../../rules/program/program.js';
import { profileKeyOf } from '../../profile/keys.js';
import { UNNAMED_SUBJECT } from '../../profile/organisation.js';

export const questionSchema = z.object({
  fact: z.string(),
  subject: z.string().optional(),
  question: z.string(),
  values: z.array(z.string()).optional().describe('For a list: the values that matter, if they are few'),
  condition: z.string().optional(),
  atoms: z.number().describe('How many undetermined atoms wait on it'),
  classifications: z.array(z.string()).optional().describe('Those that wait on it'),
});

/** An atom, or else a classification, that is open. */
export interface Waiting {
  readonly subject?: string;
  readonly classification?: string;
  readonly missingInputs: readonly MissingInput[];
}

interface Asked {
  readonly fact: string;
  readonly subject: string | undefined;
  readonly inputs: Set<MissingInput>;
  readonly waiting: Set<Waiting>;
}

const MOST_QUESTIONS = 10;
const MOST_VALUES = 8;
const MOST_CONDITIONS = 4;
/** Whether an entity is essential matters more than any one duty. */
const WORTH_OF_A_CLASSIFICATION = 5;

const SCOPE_KEYS = ['entity_roles', 'sector_tags', 'established_in'];
const SHARED_KEYS: Readonly<Record<string, string>> = {
  entity_roles: 'Which roles does the organisation have?',
  activities: 'Which activities does it carry on?',
  sector_tags: 'In which sectors is it?',
  processing_characteristics: 'What does its processing of personal data involve?',
  established_in: 'In which countries is it established?',
  employees: 'How many employees does it have?',
  annual_turnover_eur: 'What is its annual turnover, in euros?',
  balance_sheet_eur: 'What is its balance sheet total, in euros?',
};

/** What to ask next, the most useful first: one question for each key of the profile, however many values matter. */
export function questionsOf(open: readonly Waiting[]): z.infer<typeof questionSchema>[] {
  const questions = new Map<string, Asked>();
  for (const waiting of open) {
    for (const input of worthAsking(waiting)) {
      const isOwn = waiting.subject !== UNNAMED_SUBJECT && input.args[0] === waiting.subject;
      const subject = isOwn ? waiting.subject : undefined;
      const fact = profileKeyOf(input.predicate);
      const key = `${fact} ${subject ?? ''}`;
      let asked = questions.get(key);
      if (!asked) questions.set(key, (asked = { fact, subject, inputs: new Set(), waiting: new Set() }));
      asked.inputs.add(input);
      asked.waiting.add(waiting);
    }
  }
  const worth = ({ atoms, classifications = [], fact }: z.infer<typeof questionSchema>): number =>
    atoms + classifications.length * WORTH_OF_A_CLASSIFICATION + (fact in SHARED_KEYS ? 0.5 : 0);
  return [...questions.values()]
    .map(questionOf)
    .sort((a, b) => worth(b) - worth(a))
    .slice(0, MOST_QUESTIONS);
}

/** A pension fund's own questions can wait until the organisation has said that it is one. */
function worthAsking({ missingInputs, classification }: Waiting): readonly MissingInput[] {
  const shared = missingInputs.filter(({ predicate }) => packOf(predicate) === PROFILE);
  if (shared.some(({ predicate }) => SCOPE_KEYS.includes(profileKeyOf(predicate)))) return shared;
  // Of a class only the leading input is asked: the rest are exceptions to it.
  return classification === undefined ? missingInputs : [...shared, ...missingInputs.slice(0, 1)];
}

function questionOf({ fact, subject, inputs, waiting }: Asked): z.infer<typeof questionSchema> {
  const distinct = [...new Map([...inputs].map((input) => [input.statement, input])).values()];
  const classifications = [...waiting].flatMap(({ classification }) => classification ?? []);
  const conditions = new Set([...inputs].flatMap(({ condition }) => condition?.split(' or ') ?? []));
  const isList = distinct.length > 1 || (fact in SHARED_KEYS && typeof distinct[0]?.args.at(-1) === 'string');
  const values = new Set(isList ? distinct.map(({ args }) => String(args.at(-1))) : []);
  const areListed = values.size > 0 && values.size <= MOST_VALUES && ![...values].some(isUnknown);
  return {
    fact,
    subject,
    question: SHARED_KEYS[fact] ?? wordingOf(distinct),
    values: areListed ? [...values].sort() : undefined,
    condition: (conditions.size <= MOST_CONDITIONS && [...conditions].join('; ')) || undefined,
    atoms: waiting.size - classifications.length,
    classifications: classifications.length > 0 ? [...new Set(classifications)] : undefined,
  };
}

function isUnknown(value: string): boolean {
  return value.startsWith('?');
}

/** The input's label, with a gap for what is to be filled in. */
function wordingOf([input, ...others]: readonly MissingInput[]): string {
  const label = labelIn(input?.labels ?? {}) ?? input?.statement ?? '';
  const asked = others.length > 0 ? label.replace(String(input?.args.at(-1)), '…') : label;
  return asked.replaceAll(/\?\w+/g, '…').replaceAll(UNNAMED_SUBJECT, 'it');
}
