import type { UnitKind } from '../../law/unit.js';
import { draft, type Draft } from '../draft.js';
import { vacate } from '../federal/vacancy.js';
import type { XmlElement, XmlNode } from '../xml/tree.js';
import { fillAppendix } from './appendix.js';
import { type Block, collectBlocks } from './blocks.js';
import { fillParagraphs } from './paragraphs.js';
import { annexTitles, divisionTitles, sectionTitles } from './titles.js';
import { type Context, plainText } from './wording.js';

/** The eCFR numbers its levels `DIV1` to `DIV9` in this order, and the annual edition names them. */
const LEVELS = new Map(
  (
    [
      ['TITLE', 'division', 'title'],
      ['SUBTITLE', 'division', 'subtitle'],
      ['CHAPTER', 'division', 'chp'],
      ['SUBCHAP', 'division', 'subchp'],
      ['PART', 'division', 'part'],
      ['SUBPART', 'division', 'subpart'],
      ['SUBJGRP', 'division', 'crossheading'],
      ['SECTION', 'section', 'sec'],
      ['APPENDIX', 'annex', 'annex'],
    ] satisfies [string, UnitKind, string][]
  ).flatMap(([name, kind, element], index) =>
    [name, `DIV${index + 1}`].map((key) => [key, { kind, element }] as const),
  ),
);
const TITLES = new Set(['HEAD', 'SECTNO', 'SUBJECT', 'RESERVED']);

/** Reads what is inside a level, or inside the file, into its unit. */
export function fillLevel(unit: Draft, content: readonly XmlNode[], context: Context): Draft {
  const inner: Draft[] = [];
  const blocks = collectBlocks(content, context, (element) => {
    const level = levelOf(element, context);
    if (!level) return false;
    // The annual edition prints a part's appendices inside its last subpart.
    const lifted = /^(?:subpart|crossheading)$/.test(level.element)
      ? level.children.filter(belongsToPart)
      : [];
    if (lifted.length > 0) level.children = level.children.filter((child) => !belongsToPart(child));
    for (const one of [level, ...lifted]) inner.push(one);
    return true;
  });
  const law = blocks.filter((block) => !takesNote(unit, block));
  if (unit.kind === 'annex') fillAppendix(unit, law, context);
  else fillParagraphs(unit, law, context);
  unit.children = [...unit.children, ...inner];
  return unit;
}

function levelOf(element: XmlElement, context: Context): Draft | undefined {
  const level = LEVELS.get(element.name);
  if (!level) return undefined;
  const titles = titlesOf(element);
  const title = plainText(titles, context);
  const read =
    level.kind === 'section' ? sectionTitles : level.kind === 'annex' ? annexTitles : divisionTitles;
  const content = element.children.filter((node) => typeof node === 'string' || !titles.includes(node));
  const unit = fillLevel(draft(level.kind, level.element, read(title)), content, context);
  if (/\[Reserved\]\.?$/i.test(title) && unit.text === '' && unit.children.length === 0)
    vacate(unit, 'reserved');
  return unit;
}

/** The first of each element that names a level. In an appendix a later one is content. */
function titlesOf({ children }: XmlElement): XmlElement[] {
  const titles = new Map<string, XmlElement>();
  for (const node of children) {
    if (typeof node === 'string' || titles.has(node.name)) continue;
    if (LEVELS.has(node.name) || node.name === 'P') break;
    if (TITLES.has(node.name) || (node.name === 'HD' && node.attributes.SOURCE === 'HED'))
      titles.set(node.name, node);
  }
  return [...titles.values()];
}

function belongsToPart({ kind, num }: Draft): boolean {
  return kind === 'annex' && / to Part /i.test(num ?? '');
}

function takesNote(unit: Draft, { is, text }: Block): boolean {
  if (is !== 'note' && is !== 'pending_change') return false;
  if (is === 'pending_change' && unit.warnings.length === 0) {
    unit.warnings.push(
      'The source notes an amendment, a delay or a stay that this text does not show. See its notes.',
    );
  }
  unit.notes.push(text);
  return true;
}
