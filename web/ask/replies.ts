import type { ArgumentsOf } from '../../src/client/index.js';
import { choicesFor } from '../facts/choices.js';
import type { Asking, Reply } from '../facts/question.js';
import { capitalised, sentence } from '../parts/words.js';
import type { DataOf } from '../server/answers.js';
import { filled, type Statement } from './wording.js';

export type Contract = NonNullable<DataOf<'law_rules'>['inputContract']>;

/** What was asked. An argument that the person fills in is `null`. */
export interface Topic {
  readonly predicate: string;
  readonly args: readonly (string | number | null)[];
}

/** Without `reply`, the person did not know. */
export interface Replied extends Topic {
  readonly reply?: Reply | undefined;
}

export function idOf({ predicate, args }: Topic): string {
  return JSON.stringify([predicate, args]);
}

/** Statements that differ only in a chosen last value, such as one for each country, are asked about as one list. */
export function topicsOf(statements: readonly Statement[], { inputs }: Contract): Topic[] {
  const topics = statements.map(({ predicate, args }) => ({
    predicate,
    args: args.map((arg) => (String(arg).startsWith('?') ? null : arg)),
  }));
  const opened = ({ predicate, args }: Topic): Topic => ({
    predicate,
    args: args.length > 0 ? args.with(-1, null) : args,
  });
  const merged = topics.map((topic) => {
    const last = inputs.find(({ id }) => id === topic.predicate)?.parameters.at(-1);
    const alike = topics.filter((other) => idOf(opened(other)) === idOf(opened(topic)));
    return last && choicesFor(last) && alike.length > 1 ? opened(topic) : topic;
  });
  return [...new Map(merged.map((topic) => [idOf(topic), topic])).values()];
}

export function askingOf(topic: Topic, { inputs }: Contract): Asking {
  const input = inputs.find(({ id }) => id === topic.predicate);
  return {
    id: idOf(topic),
    words: capitalised(input ? filled(input, topic.args) : topic.predicate),
    open: input?.parameters.filter((_, at) => topic.args[at] === null) ?? [],
    isSingle:
      input?.parameters.some(({ name }, at) => name === input.one && topic.args[at] === null) ?? false,
  };
}

export function caseOf(replies: readonly Replied[]): Pick<ArgumentsOf<'law_ask'>, 'facts' | 'closed'> {
  const stated = (
    { predicate, args }: Topic,
    values: readonly (string | number)[],
  ): { predicate: string; args: (string | number)[] } => {
    const rest = [...values];
    return { predicate, args: args.map((arg) => arg ?? rest.shift() ?? '?') };
  };
  return {
    facts: replies.flatMap(({ reply, ...topic }) => {
      if (reply === undefined) return [];
      if (typeof reply === 'boolean') return [{ ...stated(topic, []), negated: !reply }];
      return 'all' in reply ? reply.all.map((value) => stated(topic, [value])) : [stated(topic, reply.each)];
    }),
    closed: replies.flatMap(({ reply, ...topic }) =>
      typeof reply === 'object' && 'all' in reply ? [stated(topic, [])] : [],
    ),
  };
}

export function replyWords(reply: Reply | undefined): string {
  if (reply === undefined) return 'Unknown';
  if (typeof reply === 'boolean') return reply ? 'Yes' : 'No';
  return (
    ('all' in reply ? reply.all : reply.each).map((value) => sentence(String(value))).join(', ') || 'None'
  );
}
