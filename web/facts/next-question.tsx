import { type ReactNode, useState } from 'react';
import { capitalised, counted } from '../parts/words.js';
import type { DataOf } from '../server/answers.js';
import { type Place, setProfile, useProfile, valueAt, withValue } from './profile.js';
import { Question, type Reply } from './question.js';
import { labelAt, UNNAMED_SUBJECT, useVocabulary } from './vocabulary.js';

/** Of the questions that a register or a calendar leaves open, the first that the person has not passed over. */
export function NextQuestion({ questions }: Pick<DataOf<'list_obligations'>, 'questions'>): ReactNode {
  const [profile, vocabulary] = [useProfile(), useVocabulary()];
  const [passed, setPassed] = useState<readonly string[]>([]);
  const [next] = questions.flatMap(({ fact: key, subject, question, atoms }) => {
    const input = vocabulary.get(key);
    const place: Place = { key, subject: input?.isOfSubject ? (subject ?? UNNAMED_SUBJECT) : undefined };
    const id = JSON.stringify(place);
    if (!input || input.open.length > 1 || passed.includes(id) || valueAt(profile, place) !== undefined)
      return [];
    const words = key.startsWith('facts.') ? labelAt(vocabulary, place) : capitalised(question);
    return { place, atoms, asking: { ...input, id, words } };
  });
  if (!next) return null;
  const take = (reply: Reply | undefined): void => {
    if (reply === undefined) return setPassed([...passed, next.asking.id]);
    const value = typeof reply === 'boolean' ? reply : 'all' in reply ? reply.all : reply.each[0];
    setProfile(withValue(profile, next.place, value));
  };
  return (
    <Question asking={next.asking} why={`bears on ${counted(next.atoms, 'duty', 'duties')}`} onReply={take} />
  );
}
