import type { Norm } from '../../rules/program/norm.js';
import type { Wording } from '../../wording/binding-wording.js';
import type { Grammar } from '../../wording/grammars/grammar.js';
import { actorsIn, subjectIn } from '../../wording/subject.js';

/** Who is to do what, by one marker. */
export interface Clause {
  readonly wording: Wording;
  readonly modality: Norm['modality'];
  /** None where the sentence does not say who acts. */
  readonly actors: readonly string[];
  readonly subject: string;
  /** Opens with the subject in brackets, where that is not the actor. */
  readonly action: string;
  /** What an author should know about how it was read. */
  readonly doubt?: string;
}

/** The clauses of one unit's wording. `stem` is the lead-in that holds the subject of a point that has none. */
export function clausesOf(wordings: readonly Wording[], grammar: Grammar, stem: string): Clause[] {
  const clauses: Clause[] = [];
  for (const wording of wordings) clauses.push(clauseOf(wording, clauses.at(-1), grammar, stem));
  return clauses;
}

function clauseOf(wording: Wording, previous: Clause | undefined, grammar: Grammar, stem: string): Clause {
  const { modality, before, after, lead, sentence } = wording;
  const goesOn = previous?.wording.sentence === sentence && !sentence.startsWith(before + wording.marker);
  const own = goesOn ? grammar.newClause?.exec(before)?.[1] : subjectIn(before, grammar);
  const subject = own ?? previous?.subject ?? '';
  const borrowed = subject === '' && !/^\p{Lu}/u.test(sentence) ? subjectIn(stem, grammar) : subject;
  const words = [lead, after.replace(/^(?:[,:—] ?|d['’])/, '')].filter(Boolean).join(' ');
  const clause = { wording, modality, subject: borrowed, action: words };
  const about = borrowed && !grammar.pronoun?.test(borrowed) ? `[${borrowed}] ${words}`.trim() : words;
  const predicate = `${wording.marker} ${after}`;
  const isPassive = grammar.passive.test(predicate);

  const actors = isPassive ? [] : actorsIn(borrowed, grammar);
  if (actors.length > 0) return { ...clause, actors };
  const [link] = (isPassive ? grammar.agent?.exec(predicate) : grammar.inversion?.exec(predicate)) ?? [];
  const named = link === undefined ? [] : actorsIn(predicate.slice(link.length), grammar);
  if (named.length > 0 && isPassive) return { ...clause, actors: named, action: about };
  if (named.length > 0) {
    const rest = predicate.slice(link?.length);
    const action =
      `${before.includes(',') ? '' : before}${rest.slice(grammar.actorAt(rest)?.length).trim()}`.trim();
    return { ...clause, actors: named, action };
  }
  if (isPassive || !grammar.pronoun?.test(borrowed) || /^(?:be|être) /.test(after))
    return { ...clause, actors: [], action: about || sentence };

  // "Where the provider finds a fault, it shall", or else the actor of the sentence before.
  const opening = goesOn ? [] : actorsIn(before.replace(/^\S+ /, ''), grammar);
  const meant =
    opening.length > 0 ? opening : before.trim() === borrowed || goesOn ? (previous?.actors ?? []) : [];
  const doubt = meant.length > 0 ? `"${borrowed}" is taken to mean ${meant.join(' and ')}.` : undefined;
  return { ...clause, actors: meant, doubt };
}
