import type { Unit } from '../../src/law/unit.js';

type Line = Pick<Unit, 'eid' | 'text'> & Partial<Unit>;

const ARTICLES_A_CHAPTER = 40;

/** A code of exactly so many units: chapters, articles, paragraphs and points that refer to each other. */
export function inventedCode(size: number, sentences: readonly string[]): Line[] {
  let seed = 1;
  const below = (bound: number): number => (seed = (seed * 48_271) % 2_147_483_647) % bound;
  const sentence = (): string => sentences[below(sentences.length)] ?? '';
  const heading = (): string => sentence().split(' ').slice(1, 6).join(' ');

  const lines: Line[] = [];
  for (let article = 1; lines.length < size; article += 1) {
    const chapter = Math.ceil(article / ARTICLES_A_CHAPTER);
    const parent = `chp_${chapter}`;
    if (article % ARTICLES_A_CHAPTER === 1)
      lines.push({ eid: parent, num: `Chapter ${chapter}`, heading: heading(), text: '' });
    lines.push({ eid: `art_${article}`, parent, num: `Article ${article}`, heading: heading(), text: '' });
    for (let paragraph = 1, last = 1 + below(6); paragraph <= last; paragraph += 1) {
      const eid = `art_${article}__para_${paragraph}`;
      const reference = below(3) === 0 ? ` Article ${1 + below(article)}(1) applies.` : '';
      lines.push({ eid, num: `${paragraph}.`, text: sentence() + reference });
      for (const letter of below(3) === 0 ? ['a', 'b', 'c', 'd'] : [])
        lines.push({ eid: `${eid}__point_${letter}`, num: `(${letter})`, text: sentence() });
    }
  }
  return lines.slice(0, size);
}
