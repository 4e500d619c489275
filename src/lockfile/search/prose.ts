import type { CitedAct, Span } from '../../law/citations/citation.js';
import type { Law } from '../law.js';
import { type Mention, mentionsIn, shifted } from './mention.js';

/** "Section 3" and "Annex A" are as likely the document's own as an act's. */
const OF_AN_ACT = /^(?:article|recital|provision|eid)$/;
/** A key or a column's heading under which provisions are listed. Any other may be the name of another act. */
export const LISTS_PROVISIONS =
  /^(?:legal[ _-]?)?(?:art(?:icles?|\.)?|recitals?|sections?|annex|provisions?|clauses?|eids?|units?|citations?|cites?|refs?|references?|basis|controls?|requirements?|obligations?)$/i;

/** The citations in Markdown or in plain words, outside fenced code. `implied` is the act of those that name none. */
export function citedInProse(markdown: string, law: Law, implied?: CitedAct): Mention[] {
  const prose = law.proseOf(markdown);
  let header: { act: CitedAct | undefined; lists: boolean }[] | undefined;
  const mentions = prose.blocks.flatMap(({ kind, start, end }, position) => {
    const text = prose.text.slice(start, end);
    const gap = prose.inDraft({ start: (prose.blocks[position - 1]?.end ?? 0) - 1, end: start });
    if (kind !== 'row' || /\n\s*\n/.test(markdown.slice(gap.start, gap.end))) header = undefined;
    if (kind === 'code') return [];
    if (kind !== 'row') return within(text, implied, law).map((mention) => shifted(mention, start));
    const cells = [...text.matchAll(/[^|]+/g)];
    const columns = header ?? [];
    header ??= cells.map(([cell]) => ({
      act: actOfColumn(cell, law),
      lists: LISTS_PROVISIONS.test(cell.trim()),
    }));
    const ofRow = soleAct(
      cells.map(([cell]) => cell),
      law,
    );
    return cells.flatMap(({ 0: cell, index }, column) =>
      within(cell, columns[column]?.act ?? (columns[column]?.lists ? ofRow : undefined), law).map((mention) =>
        shifted(mention, start + index),
      ),
    );
  });
  return mentions.map((mention) => ({ ...mention, ...prose.inDraft(mention) }));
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
    const written = text.trim().replaceAll('_', ' ');
    const [name] = written.length > 200 ? [] : library.acts.find(written);
    return name?.start === 0 && name.end === written.length ? { written, keys: name.keys } : [];
  });
  return new Set(acts.map(({ keys }) => keys.join())).size === 1 ? acts[0] : undefined;
}

/** A heading such as "GDPR article". */
function actOfColumn(heading: string, law: Law): CitedAct | undefined {
  return soleAct(
    [heading.trim().replace(/ (?:art(?:icles?|\.)?|provisions?|ref(?:erences?|\.)?|sections?|basis)$/i, '')],
    law,
  );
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
