import { useMemo } from 'react';
import { capitalised } from '../parts/words.js';
import { type DataOf, useAnswer } from '../server/answers.js';
import type { Place } from './profile.js';

type Field = DataOf<'get_entity_profile'>['fields'][number];
export type Parameter = NonNullable<Field['parameters']>[number];

/** Something that the packs read of a profile. */
export interface Input {
  readonly key: string;
  readonly pack: string;
  /** With `{subject}` where the subject's name goes. */
  readonly label: string;
  /** What has to be filled in. None: it is yes or no. */
  readonly open: readonly Parameter[];
  readonly isSingle: boolean;
  readonly isOfSubject: boolean;
}

export type Vocabulary = ReadonlyMap<string, Input>;

/** What an answer is filed under while the profile names no system or model. */
export const UNNAMED_SUBJECT = 'our system';

/** The keys that every pack shares, in the order of the form. */
export const SHARED_KEYS: Readonly<Record<string, { label: string; type?: string }>> = {
  entity_roles: { label: 'Roles' },
  sector_tags: { label: 'Sectors' },
  established_in: { label: 'Established in' },
  activities: { label: 'Activities' },
  processing_characteristics: { label: 'Processing of personal data' },
  employees: { label: 'Employees', type: 'Integer' },
  annual_turnover_eur: { label: 'Annual turnover, in euros', type: 'Number' },
  balance_sheet_eur: { label: 'Balance sheet total, in euros', type: 'Number' },
};

export function useVocabulary(): Vocabulary {
  const fields = useAnswer('get_entity_profile', {}).data?.data.fields;
  return useMemo(
    () =>
      new Map(fields?.flatMap((field) => inputOf(field, fields) ?? []).map((input) => [input.key, input])),
    [fields],
  );
}

function inputOf(
  { key, pack_id: pack, label, parameters, one }: Field,
  all: readonly Field[],
): Input | undefined {
  const shared = SHARED_KEYS[key];
  if (shared) {
    const values = new Set(all.flatMap((field) => (field.key === key ? (field.values ?? []) : [])));
    const list =
      key === 'established_in'
        ? { name: 'country', type: 'Text' }
        : { name: key, type: 'Text', variants: [...values].toSorted() };
    const open = [shared.type ? { name: key, type: shared.type } : list];
    return { key, pack, label: shared.label, open, isSingle: shared.type !== undefined, isOfSubject: false };
  }
  if (!parameters) return undefined;
  const isOfSubject = parameters[0]?.type === 'Subject';
  return {
    key,
    pack,
    label: (label ?? key).replaceAll(/\{(\w+)\}/g, (_, name) =>
      isOfSubject && name === parameters[0]?.name ? '{subject}' : '…',
    ),
    open: parameters.slice(isOfSubject ? 1 : 0),
    isSingle: typeof one === 'string',
    isOfSubject,
  };
}

export function labelAt(vocabulary: Vocabulary, { key, subject = UNNAMED_SUBJECT }: Place): string {
  return capitalised(vocabulary.get(key)?.label.replaceAll('{subject}', () => subject) ?? key);
}

/** An assumption comes as a statement of the rules, such as `not exclusions(chatbot, ?ground)`. */
export function assumptionWords(
  vocabulary: Vocabulary,
  pack: string,
  statement: string,
  subject?: string,
): string {
  const [, not, name, args = ''] = /^(not )?(\w+)(?:\((.*)\))?$/.exec(statement) ?? [];
  const key = `facts.${pack}.${name ?? ''}`;
  const input = vocabulary.get(key);
  if (!input) return statement;
  const last = input.open.length === 1 ? args.split(', ').at(-1) : undefined;
  const label = labelAt(vocabulary, { key, subject });
  return `${not ? 'Not so' : 'So'}: ${last && !last.startsWith('?') ? label.replace('…', last.replaceAll('_', ' ')) : label}`;
}
