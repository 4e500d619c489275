import type { Grammar } from './grammars/grammar.js';

/** The stretch of a sentence's opening words that is its subject, or `''` if none can be told. */
export function subjectIn(opening: string, grammar: Grammar): string {
  const stretches = opening
    .replaceAll(/ \([^()]{0,200}\)/g, '')
    .replace(/^(?:But|And) /, '')
    .split(/[,:—] ?/)
    .map((stretch) => stretch.trim());
  const [first = ''] = stretches;
  if (first !== '' && !grammar.adverbial.test(first)) return first;
  // Where the verb comes second, the subject then follows it.
  if (grammar.inversion) return grammar.actorAt(first) ? first : '';
  for (const stretch of [stretches.at(-1) ?? '', first].filter(
    (each) => !grammar.subordinate.test(`${each} `),
  )) {
    const found = grammar.nominative?.exec(stretch);
    if (found) return stretch.slice(found.index);
  }
  const possible = stretches.filter((stretch) => stretch !== '' && !grammar.adverbial.test(stretch));
  const last = stretches.at(-1) ?? '';
  if (possible.at(-1) === last) return last;
  // The subject is followed by an aside, or follows an opening phrase without a comma.
  const beforeAside = last === '' ? possible.at(-1) : undefined;
  return beforeAside ?? closingActor(last, grammar) ?? possible.at(-1) ?? '';
}

function closingActor(stretch: string, grammar: Grammar): string | undefined {
  const words = stretch.split(' ').slice(-5);
  return words
    .map((_, at) => words.slice(at).join(' '))
    .find((tail) => grammar.pronoun?.test(tail) || grammar.actorAt(tail)?.length === tail.length);
}

/** The persons or bodies that a phrase opens with: "the controller and the processor" names two. */
export function actorsIn(phrase: string, grammar: Grammar): string[] {
  const names = new Set<string>();
  let rest = phrase;
  for (let actor = grammar.actorAt(rest); actor; actor = grammar.actorAt(rest)) {
    names.add(actor.name.toLowerCase());
    const [joint] = grammar.conjunction.exec(rest.slice(actor.length)) ?? [];
    if (joint === undefined) break;
    rest = rest.slice(actor.length + joint.length);
  }
  return [...names];
}
