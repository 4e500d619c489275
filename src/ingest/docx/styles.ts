import { childAt, elementsOf, type XmlElement } from '../xml/tree.js';
import { attribute, byAttribute, property } from './parts.js';

/** What a paragraph's own properties and its style say about it. */
export interface Format {
  /** The style's id, then those of the styles that it is based on. */
  readonly styleIds: readonly string[];
  /** In lower case. A built-in style has its English name in every language of Word. */
  readonly styleName: string;
  readonly heading: number | undefined;
  readonly numId: string | undefined;
  readonly listLevel: string | undefined;
}

const BODY_TEXT_LEVEL = 9;
const LONGEST_CHAIN = 32;

export function formatsOf(styles: XmlElement | undefined): (paragraph: XmlElement) => Format {
  const byId = byAttribute(elementsOf(styles, 'style'), 'styleId');

  return (paragraph) => {
    const styleId = property(paragraph, 'pPr', 'pStyle');
    const chain: XmlElement[] = [];
    for (
      let id = styleId;
      id && byId.has(id) && chain.length < LONGEST_CHAIN;
      id = property(chain.at(-1), 'basedOn')
    )
      chain.push(byId.get(id)!);
    const inherited = (...path: string[]): string | undefined =>
      [paragraph, ...chain].map((owner) => property(childAt(owner, 'pPr'), ...path)).find(Boolean);
    const styleName = (property(chain[0], 'name') ?? styleId ?? '').toLowerCase();
    const named = /^heading ?([1-9])$/.exec(styleName)?.[1];
    const outline = Number(inherited('outlineLvl') ?? (named ? Number(named) - 1 : BODY_TEXT_LEVEL));
    return {
      styleIds: chain.map((style) => attribute(style, 'styleId')!),
      styleName,
      heading: outline < BODY_TEXT_LEVEL ? outline + 1 : undefined,
      numId: inherited('numPr', 'numId'),
      listLevel: inherited('numPr', 'ilvl'),
    };
  };
}
