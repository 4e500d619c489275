import type { CitedAct, Span } from '../../law/citations/citation.js';
import type { Law } from '../law.js';
import { blanked, type Mention, mentionsIn, shifted } from './mention.js';

/** "Section 3" and "Annex A" are as likely the document's own as an act's. */
const OF_AN_ACT = /^(?:article|recital|provision|eid)$/;
/** A key or a column's heading under which provisions are listed. Any other may be the name of another act. */
const LISTS_PROVISIONS =
  /^(?:legal[ _-]?)?(?:art(?:icles?|\.)?|recitals?|sections?|annex|provisions?|clauses?|eids?|units?|citations?|cites?|refs?|references?|basis|controls?|requirements?|obligations?)$/i;
const LEVEL = /^(?:(art)(?:icle)?|(recital|section|annex))(?:e?s)?\.?(?:[ _-](?:no\.?|numbers?))?$/i;
/** Neither is a word, and an escaped bar ends no cell. */
const AS_SPACE = /&nbsp;|&#160;|\\\|/g;

interface Column {
  /** Without the name of an act. */
  readonly heading: string;
  readonly act: CitedAct | undefined;
  readonly takesActOfRow: boolean;
}

/** The citations in Markdown or in plain words, outside fenced code. `implied` is the act of those that name none. */
export function citedInProse(markdown: string, law: Law, implied?: CitedAct): Mention[] {
  const prose = law.proseOf(markdown.replaceAll(AS_SPACE, ({ length }) => ' '.repeat(length)));
  let header: Column[] | undefined;
  const mentions = prose.blocks.flatMap(({ kind, start, end }, position) => {
    const text = prose.text.slice(start, end);
    const gap = prose.inDraft({ start: (prose.blocks[position - 1]?.end ?? 0) - 1, end: start });
    if (kind !== 'row' || /\n\s*\n/.test(markdown.slice(gap.start, gap.end))) header = undefined;
    if (kind === 'code') return [];
    if (kind !== 'row') return within(text, implied, law).map((mention) => shifted(mention, start));
    const cells = [...text.matchAll(/(?<=^|\|)[^|]*/g)];
    const columns = header ?? [];
    header ??= cells.map(([cell]) => columnOf(cell, law));
    const ofRow = soleAct(
      cells.map(([cell]) => cell),
      law,
    );
    return cells.flatMap(({ 0: cell, index }, column) => {
      const { heading = '', act: ofColumn, takesActOfRow } = columns[column] ?? {};
      const act = ofColumn ?? (takesActOfRow ? ofRow : undefined);
      const whole = { start: cell.length - cell.trimStart().length, end: cell.trimEnd().length };
      const numbered = citedByNumber(heading, cell.trim(), act, law)?.map((mention) => ({
        ...mention,
        ...whole,
      }));
      return (numbered ?? within(cell, act, law)).map((mention) => shifted(mention, start + index));
    });
  });
  return mentions.map((mention) => ({ ...mention, ...prose.inDraft(mention) }));
}

export function listsProvisions(heading: string): boolean {
  return LISTS_PROVISIONS.test(heading) || namesLevel(heading);
}

export function namesLevel(heading: string): boolean {
  return LEVEL.test(heading);
}

/** `9`, `5 (3)` or `9, 10` under a key or a heading that says what they number. `undefined` for any other words. */
export function citedByNumber(
  heading: string,
  words: string,
  act: CitedAct | undefined,
  law: Law,
): Mention[] | undefined {
  const [, isArticle, level = isArticle && 'article'] = LEVEL.exec(heading) ?? [];
  if (!level || !/^(?:\d|[IVX]+\b)/.test(words)) return undefined;
  const plural = /[,&–-]| (?:and|to) /.test(words) ? (/x$/i.test(level) ? 'es' : 's') : '';
  return within(`${level}${plural} ${words}`, act, law);
}

export function fencedCode(markdown: string, law: Law): Span[] {
  const prose = law.proseOf(markdown);
  return prose.blocks
    .filter(({ kind, start, end }) => kind === 'code' && end > start)
    .map((block) => prose.inDraft(block));
}

/** The one act of which any of these texts is the name and no more. */
export function soleAct(texts: readonly string[], { library }: Law): CitedAct | undefined {
  const acts = texts.flatMap((text) => {
    const written = text
      .trim()
      .replaceAll('_', ' ')
      .replaceAll(/^the |[.,;:]$/gi, '');
    const [name] = written.length > 200 ? [] : library.acts.find(written);
    return name?.start === 0 && name.end === written.length ? { written, keys: name.keys } : [];
  });
  return new Set(acts.map(({ keys }) => keys.join())).size === 1 ? acts[0] : undefined;
}

/** From a heading such as "Provision", "GDPR", "GDPR article" or "Article (GDPR)". */
function columnOf(cell: string, law: Law): Column {
  const names = law.library.acts.find(cell);
  const heading = blanked(cell, names).replaceAll(/[().]/g, '').trim();
  const lists = listsProvisions(heading);
  const act = soleAct(lists ? names.map(({ start, end }) => cell.slice(start, end)) : [cell], law);
  return { heading, act, takesActOfRow: lists && names.length === 0 };
}

function within(text: string, implied: CitedAct | undefined, law: Law): Mention[] {
  const mentions = mentionsIn(text, law);
  // Beside other words, which may name another act in a way that is not recognised, nothing is implied.
  const standAlone = mentions[0]?.start === text.search(/[^\s"'[]/);
  return mentions.flatMap((mention) => {
    const { citation } = mention;
    if (!citation || citation.act) return mention;
    if (implied && standAlone) return { ...mention, citation: { ...citation, act: implied } };
    return OF_AN_ACT.test(citation.steps[0]?.level ?? '') ? mention : [];
  });
}
