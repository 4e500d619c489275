import type { Span } from '../../law/citations/citation.js';

const IN_PASSING =
  /\b(?:(?:referred to|listed|defined|specified|described|laid down|set out|provided(?: for)?(?: otherwise)?|established|identified|mentioned) (?:in|by|under)|(?:covered|required|permitted) by|in this \w+ and in|pursuant to|subject to|prejudice to|(?:accordance|compliance|comply|complies|together) with|(?:purposes?|meaning|means|application|exception) of|notwithstanding|derogation from|adopt|(?:obligations?|requirements?|tasks|powers|rights?|requests?|assessment|adopted|designated|notified|made) under)(?: (?:the|an?|applicable|Union|or))* $/i;
const ALWAYS_IN_PASSING =
  /\b(?:referred to in|covered by|prejudice to|purposes? of)(?: (?:the|applicable|Union|or))* $/i;
const IN_A_LIST =
  /^(?:(?:,? \w+ subparagraph)?,? (?:of this Article,? )?(?:and |or )?(?:of |in |to |with )?(?:the )?)?$/;

/** Those that a sentence only refers to, as in "the report referred to in Article 5". */
export function referencesAmong(citations: readonly Span[], others: readonly Span[], text: string): Span[] {
  const mentions = [...citations, ...others].toSorted((a, b) => a.start - b.start);
  const references = ledInto(IN_PASSING, mentions, text);
  // "Pursuant to Article 5" is what a sentence rests on, if it cites nothing else.
  return citations.some((citation) => !references.includes(citation))
    ? references
    : ledInto(ALWAYS_IN_PASSING, mentions, text);
}

function ledInto(cue: RegExp, mentions: readonly Span[], text: string): Span[] {
  const references: Span[] = [];
  for (const mention of mentions) {
    const last = references.at(-1);
    const goesOn =
      last !== undefined && IN_A_LIST.test(text.slice(last.end, Math.max(last.end, mention.start)));
    if (goesOn || cue.test(text.slice(Math.max(0, mention.start - 70), mention.start)))
      references.push(mention);
  }
  return references;
}
