import type { IsoDate } from '../../law/dates.js';
import type { Draft } from '../draft.js';
import { dateIn } from '../federal/dates.js';
import type { Identity } from '../reading.js';
import { allText, childAt, elementsOf, firstDescendant, type XmlElement } from '../xml/tree.js';

/** How much of the Code a file holds. */
export interface Extent {
  /** The level that is the work, if the file holds it: a part, or else a title. */
  readonly whole: Draft | undefined;
  /** The number of the one part that all its sections are in. */
  readonly part: string | null;
}

/** A part is a work. A file of several parts is its title, or a portion of that. */
export function identityOf(root: XmlElement, { whole, part }: Extent): Identity {
  const title = titleNumberOf(root);
  const code = title === null ? null : `${title} CFR`;
  const date = dateOf(root);
  // One volume of the annual edition is seldom a whole title.
  const isWhole = whole !== undefined && (part !== null || root.name !== 'CFRDOC');
  return {
    title: whole?.heading?.replace(/--Volume \d+$/, '') ?? null,
    language: 'en',
    document: 'act',
    ...(!isWhole && { portion: true }),
    work_iri: title && `/us/cfr/t${title}${part === null ? '' : `/pt${part}`}`,
    designation: code && (part === null ? code : `${code} part ${part}`),
    ...(code !== null && { short_title: code }),
    jurisdiction: 'US',
    url: title && urlOf(root, title, part, date),
    date,
    consolidated: true,
  };
}

function urlOf(root: XmlElement, title: string, part: string | null, date: IsoDate | null): string | null {
  if (!root.name.startsWith('CFR')) {
    return `https://www.ecfr.gov/${date ? `on/${date}` : 'current'}/title-${title}${part ? `/part-${part}` : ''}`;
  }
  const volume = textOf(childAt(root, 'FDSYS', 'VOL')).trim();
  if (!date || !/^\d+$/.test(volume)) return null;
  return `https://www.govinfo.gov/app/details/CFR-${date.slice(0, 4)}-title${title}-vol${volume}`;
}

function titleNumberOf(root: XmlElement): string | null {
  const top = topLevelOf(root);
  const statements: [string | undefined, RegExp][] = [
    [top?.attributes.hierarchy_metadata, /\/title-(\d+)/],
    [top?.attributes.NODE, /^(\d+):/],
    [textOf(childAt(root, 'FDSYS', 'CFRTITLE')), /(\d+)/],
    [textOf(firstDescendant(childAt(root, 'FMTR'), 'TITLENUM')), /(\d+)/],
    [textOf(firstDescendant(childAt(root, 'HEADER'), 'IDNO')), /(\d+)/],
    [textOf(childAt(top, 'HEAD')), /^\s*Title\s(\d+)/],
  ];
  return statements.map(([text = '', pattern]) => pattern.exec(text)?.[1]).find(Boolean) ?? null;
}

/** The eCFR's interface leaves the day out of its files: it is only in the address asked for. */
function dateOf(root: XmlElement): IsoDate | null {
  const volumes = [root, ...elementsOf(childAt(root, 'TEXT', 'BODY'))];
  const amended = volumes
    .flatMap((volume) => elementsOf(volume, 'AMDDATE'))
    .flatMap((day) => dateIn(allText(day)) ?? []);
  return (
    dateIn(textOf(childAt(root, 'FDSYS', 'DATE'))) ??
    dateIn(textOf(firstDescendant(childAt(root, 'FMTR'), 'REVISED'))) ??
    dateIn(/\/on\/[\d-]{10}\//.exec(topLevelOf(root)?.attributes.hierarchy_metadata ?? '')?.[0] ?? '') ??
    amended.toSorted().at(-1) ??
    null
  );
}

function topLevelOf(element: XmlElement): XmlElement | undefined {
  if (/^DIV\d$/.test(element.name)) return element;
  const inner = elementsOf(element).find(({ name }) => /^(?:DIV\d|TEXT|BODY|ECFRBRWS)$/.test(name));
  return inner && topLevelOf(inner);
}

function textOf(element: XmlElement | undefined): string {
  return element ? allText(element) : '';
}
