import type { Span } from '../../../law/citations/citation.js';
import { type Citation, findCitations, parseCitation } from '../../../law/citations/parse.js';
import type { HeldWork, Library } from '../../../release/library/library.js';
import type { Reach } from '../works.js';

/** A question, taken apart. */
export interface Query {
  /** The acts to search: those that it names, or else all that answer unnamed. */
  readonly works: readonly HeldWork[];
  readonly citations: readonly Citation[];
  /** What is left to match by its words. */
  readonly words: string;
  /** The same, with the words of some of its citations left in. */
  readonly wordsWith: (kept: readonly Citation[]) => string;
  /** The name, as written, of each act that it names. */
  readonly names: ReadonlyMap<HeldWork, string>;
  readonly warnings: readonly string[];
}

const MOST_CITATIONS = 30;
const TITLE_OF_AN_ACT =
  /\b(?:(?!(?:The|This|That|Which|What|Does|Is|Under|In|An|Any) )[A-Z][a-z]{1,20} ){1,5}(?:Act|Directive|Regulation)\b/g;

export function readQuery(library: Library, reach: Reach, text: string): Query {
  const mentions = library.acts.find(text);
  const whole = parseCitation(text, library.acts);
  const citations = whole
    ? [{ ...whole, start: 0, end: text.length }]
    : findCitations(text, library.acts).slice(0, MOST_CITATIONS);
  const worksOf = (keys: readonly string[]): HeldWork[] =>
    reach.works.filter(({ key }) => keys.includes(key));

  const names = new Map(
    mentions.flatMap(({ keys, start, end }) =>
      worksOf(keys).map((held) => [held, text.slice(start, end)] as const),
    ),
  );
  const works = names.size > 0 ? [...names.keys()] : reach.unnamed;
  const outside = [
    ...mentions.map(({ keys, start, end }) => ({ keys, written: text.slice(start, end) })),
    ...citations.flatMap(({ act }) => act ?? []),
  ].filter(({ keys }) => worksOf(keys).length === 0);
  // In a sentence, a bare "Article 5" with several acts to choose from would bury the answer under guesses.
  const usable = citations.filter(({ act }) =>
    act ? worksOf(act.keys).length > 0 : whole !== null || works.length === 1,
  );
  const used = [...(whole ? citations : usable), ...mentions.filter(({ keys }) => worksOf(keys).length > 0)];

  const titles = without(text, [...mentions, ...citations]).match(TITLE_OF_AN_ACT) ?? [];
  const actless = citations.find((citation) => !citation.act && !usable.includes(citation));

  return {
    works,
    citations: usable,
    words: without(text, used),
    wordsWith: (kept) =>
      without(
        text,
        used.filter((span) => !kept.some((citation) => citation === span)),
      ),
    names,
    warnings: [
      ...[...new Set([...outside.map(({ written }) => written), ...titles])]
        .slice(0, 3)
        .map((written) => `\`${written}\` is not among the acts searched; no match is from it.`),
      ...(actless
        ? [
            `\`${text.slice(actless.start, actless.end)}\` was not looked up, since several acts were searched. Name its act, or give pack_id.`,
          ]
        : []),
    ],
  };
}

function without(text: string, spans: readonly Span[]): string {
  return spans.reduce(
    (rest, { start, end }) => rest.slice(0, start) + ' '.repeat(end - start) + rest.slice(end),
    text,
  );
}
