const ABBREVIATION =
  /(?:^|[\s(.])(?:\p{L}|No|Nos|Nr|Abs|Arts?|Sec|Sch|Pub|Stat|para|seq|vgl|bzw|ggf|BGBl|ABl|Mr|Ms|Mrs|Dr|Inc|Ltd|Co|ст)$/u;

/** "Article 5." ends a sentence, and the "1." of "1. Januar" does not. */
const ORDINAL = /^\. (?:Jan|Feb|Mär|Apr|Mai|Jun|Jul|Aug|Sep|Okt|Nov|Dez|Lebens|Tag)/;

/** The sentences of a unit's own words, with plain spaces. A line or a semicolon ends one too. */
export function sentencesOf(text: string): string[] {
  return text.split('\n').flatMap((block) => {
    const line = block.replaceAll(/\s+/g, ' ').trim();
    const sentences: string[] = [];
    let start = 0;
    for (const { 0: mark, index } of line.matchAll(
      /; (?!(?:and|or|und|oder|et|ou)$)|[.!?] (?=[\p{Lu}“‘"«§])/gu,
    )) {
      const tail = line.slice(Math.max(0, index - 8), index);
      const goesOn = /\d$/.test(tail) ? ORDINAL.test(line.slice(index, index + 10)) : ABBREVIATION.test(tail);
      if (mark === '. ' && goesOn) continue;
      sentences.push(line.slice(start, index + 1));
      start = index + 2;
    }
    return [...sentences, line.slice(start)].filter(Boolean);
  });
}
