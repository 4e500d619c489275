import { findCitations } from '../../law/citations/parse.js';
import type { ActFinder, ActMention } from '../../law/citations/acts.js';
import type { Citation, Span } from '../../law/citations/citation.js';
import { LexpinError } from '../../law/errors.js';
import { overlaps, spanOf, without } from '../spans.js';
import type { Block, Prose } from './prose.js';

interface NamedLaw extends ActMention {
  /** "National law" and "implementing acts" name no one act. */
  readonly isGeneric?: boolean;
}

/** Its spans count from its own start. */
export interface Sentence {
  readonly text: string;
  readonly offset: number;
  readonly block: Block;
  readonly citations: readonly (Citation & Span)[];
  /** The acts that it names, in citations or apart from them. One that is not served has no keys. */
  readonly acts: readonly NamedLaw[];
  /** Without their marks. */
  readonly quotations: readonly Span[];
}

const MOST_CITATIONS = 2000;
const QUOTED =
  /“[^“”\n]{1,4000}”|"[^"\n]{1,4000}"|«[^«»\n]{1,4000}»|(?<![\p{L}\p{N}])['‘](?:[^'‘’\n]|(?<=\p{L})['’](?=\p{L})){1,4000}['’](?![\p{L}\p{N}])/gu;
const END =
  /(?<!\b(?:\p{L}|[Aa]rts?|[Nn]os?|[Pp]aras?|[Ss]ec|Abs|cf|vs|Mrs?|Ms|Dr|Inc|Ltd|Co|approx|Jan|Feb|Aug|Sept?|Oct|Nov|Dec))[.!?]\)? (?=[\p{Lu}\d“"‘§])/gu;
/** A law that no pack knows by name. What is said of it must not be held against the act that was named before. */
const OTHER_LAW =
  /\b(?!The |This |That )(?:\p{Lu}[\p{L}-]{1,30} ){1,5}(?:Act|Directive|Regulation|Code|Law|Convention)\b(?!-)|(?<=\b(?:[Uu]nder|[Uu]nlike) (?:the )?)\p{Lu}{3,8}\d?\b|(?<=\b[Tt]he )\p{Lu}{3,8}\d?(?= (?:requires|gives|sets|allows|says))|\b(?:national|state|\p{Lu}\p{Ll}{2,20}(?<!Union)) law\b|\b(?:[Dd]elegated|[Ii]mplementing) (?:[Aa]ct|[Rr]egulation)s?\b|\b(?:RTS|technical standards)\b/gu;

export function sentencesIn({ text, blocks }: Prose, finder: ActFinder): Sentence[] {
  const all = findCitations(text, finder);
  if (all.length > MOST_CITATIONS)
    throw new LexpinError(
      'input_too_large',
      `The claim cites ${all.length} units; the limit is ${MOST_CITATIONS}.`,
      { hint: 'Check it in parts. A range cites each unit in it.' },
    );
  const cited = inOrder(all);
  return blocks.flatMap((block) => {
    const line = text.slice(block.start, block.end);
    const citations = cited(block);
    // The marks round a defined term can be part of its citation.
    const uncited = without(line, citations);
    const quoted = [...line.matchAll(QUOTED)]
      .map(spanOf)
      .filter(({ start }) => uncited[start] === line[start]);
    const hidden = without(line, [...quoted, ...citations]);
    const ends = /row|code|quote/.test(block.kind)
      ? []
      : [
          ...[...hidden.matchAll(END)].map((match) => spanOf(match).end),
          ...quoted.flatMap(({ end }) =>
            /^[.!?]. \p{Lu}/u.test(line.slice(end - 2, end + 2)) ? end + 1 : [],
          ),
        ].toSorted((a, b) => a - b);
    const [citationsIn, quotedIn] = [inOrder(citations), inOrder(quoted)];
    return [0, ...ends].map((start, at): Sentence => {
      const span = { start, end: ends[at] ?? line.length };
      const words = line.slice(start, span.end).trimEnd();
      const quotations = quotedIn(span).map((each) => ({ start: each.start + 1, end: each.end - 1 }));
      const own = citationsIn(span);
      const acts = actsIn(without(words, quotations), own, finder);
      return { text: words, offset: block.start + start, block, citations: own, acts, quotations };
    });
  });
}

function actsIn(text: string, citations: readonly (Citation & Span)[], finder: ActFinder): NamedLaw[] {
  const cited = citations.flatMap(({ act, start, end }) => (act ? { start, end, keys: act.keys } : []));
  const known = finder.find(without(text, cited));
  const rest = without(text, [...citations, ...known]);
  const others = [...rest.matchAll(OTHER_LAW)].map((match) => ({
    ...spanOf(match),
    keys: [],
    isGeneric: /^(?:national|state|delegated|implementing|technical)/.test(match[0]),
  }));
  return [...cited, ...known, ...others].toSorted((a, b) => a.start - b.start);
}

/** Hands out the spans that begin in each stretch, counted from its start. The stretches must come in order. */
function inOrder<Item extends Span>(items: readonly Item[]): (stretch: Span) => Item[] {
  const sorted = items.toSorted((a, b) => a.start - b.start);
  let next = 0;
  return (stretch) => {
    const taken: Item[] = [];
    for (let item = sorted[next]; item && item.start < stretch.end; item = sorted[(next += 1)]) {
      if (!overlaps(item, stretch)) continue;
      const start = Math.max(0, item.start - stretch.start);
      taken.push({ ...item, start, end: Math.min(item.end, stretch.end) - stretch.start });
    }
    return taken;
  };
}
