import type { Role } from '../numbering/line.js';
import { allText, type XmlElement } from '../xml/tree.js';

/** The elements that hold no law, with the kind of their discard. */
export const NOT_LAW: ReadonlyMap<string, string> = new Map([
  ['BIB.INSTANCE', 'metadata'],
  ['BIB.INSTANCE.CONS', 'metadata'],
  ['INFO.CONSLEG', 'metadata'],
  ['INFO.PROD', 'metadata'],
  ['FAM.COMP', 'front_matter'],
  ['TOC', 'contents'],
  ['FORMULA', 'formula'],
  ['FORMULA.S', 'formula'],
  ['SIGNATURE', 'signature'],
]);

/** The elements that begin and end a line. Any other, known or not, runs on in the line that it stands in. */
export const BLOCKS: ReadonlySet<string> = new Set(
  `P ALINEA TXT TI STI TITLE TI.ART STI.ART LIST DLIST QUOT.S ARTICLE SUBDIV DIVISION GR.SEQ CONTENTS VISA CONSID
  GR.CONSID.INIT DIV.CONSID PREAMBLE.INIT PREAMBLE.FINAL PREAMBLE ENACTING.TERMS ANNEX CONS.ANNEX ANNOTATION
  GR.ANNOTATION GR.TBL GR.NOTES CAPTION ADDR.S COMMENT`.split(/\s+/),
);

/** What the first line of an element's `TITLE` is. */
export const TITLE_ROLES: ReadonlyMap<string, Role> = new Map([
  ['DIVISION', 'division'],
  ['ANNEX', 'annex'],
  ['CONS.ANNEX', 'annex'],
  ['GR.SEQ', 'group'],
  ['SUBDIV', 'group'],
  ['DIV.CONSID', 'group'],
]);

/** The elements whose provisions are cited without them, and so keep their numbers when all is deleted. */
export const HOLDS_PROVISIONS: ReadonlySet<string> = new Set(['DIVISION', 'LIST', 'ITEM', 'CONSID']);

/** The marks of the lists whose items have no number of their own. */
export const LIST_MARKS: ReadonlyMap<string, string> = new Map([
  ['DASH', '—'],
  ['NDASH', '–'],
  ['BULLET', '•'],
]);

/** A quotation mark is an empty element that names its code point. */
export function quotationMark({ name, attributes }: XmlElement): string | undefined {
  if (name !== 'QUOT.START' && name !== 'QUOT.END') return undefined;
  const code = /^[\dA-F]{4}$/i.test(attributes.CODE ?? '')
    ? Number.parseInt(attributes.CODE ?? '', 16)
    : 0x22;
  return /[\p{P}\p{S}]/u.exec(String.fromCodePoint(code))?.[0] ?? '"';
}

/** A number is stored as bare digits, and printed in groups of three. */
export function groupedNumber(element: XmlElement): string | undefined {
  if (element.name !== 'FT' || !['NUMBER', 'DECIMAL'].includes(element.attributes.TYPE ?? ''))
    return undefined;
  const [, whole, fraction] = /^(\d{4,30})([.,]\d+|)$/.exec(allText(element)) ?? [];
  return whole && whole.replaceAll(/\B(?=(?:\d{3})+$)/g, ' ') + fraction;
}
