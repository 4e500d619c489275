import { isIsoDate, type IsoDate } from '../../law/dates.js';
import type { Identity } from '../reading.js';
import { childAt, firstDescendant, wordsOf, type XmlElement } from '../xml/tree.js';
import { namesOf } from './names.js';

const PORTION =
  /\/(?:section|regulation|article|rule|part|chapter|title|schedules?|annex(?:es)?|crossheading|paragraph|body|introduction|signature|note)(?:\/|$)/;

/** The publisher adds the fate of an act to the title of every edition, even of the first. */
const FATE = / \(((?:repealed|revoked|expired)[^()]*)\)$/i;

export function identityOf(root: XmlElement): Identity {
  const metadata = childAt(root, 'Metadata');
  const stated = (name: string): string | null => wordsOf(childAt(metadata, name)) || null;
  const address = stated('identifier') ?? root.attributes.DocumentURI ?? '';
  const status = classOf(root, 'DocumentStatus');
  const consolidated = status === 'revised';
  const title = stated('title');
  const name = title?.replace(FATE, '');
  const work = root.attributes.IdURI ?? /^.*\/id(?:\/[^/]+){3}/.exec(address)?.[0] ?? null;
  const revised = dayOf(/\/(\d{4}-\d\d-\d\d)(?:\/|$)/.exec(address)?.[1]) ?? dayOf(stated('valid'));
  return {
    title,
    language: stated('language')?.slice(0, 2).toLowerCase() ?? null,
    document: status === 'draft' || status === 'proposed' ? 'bill' : 'act',
    ...(PORTION.test(address) && { portion: true }),
    work_iri: work,
    ...(name ? namesOf(name, work, classOf(root, 'DocumentCategory')) : { designation: null }),
    jurisdiction: 'GB',
    url: /^https?:/.test(address) ? address.replace(/^http:/, 'https:') : null,
    date: consolidated ? (revised ?? dayOf(root.attributes.RestrictStartDate)) : madeOn(metadata),
    consolidated,
  };
}

/** One value of the document's classification, such as `DocumentCategory`. */
export function classOf(root: XmlElement, name: string): string | undefined {
  return firstDescendant(childAt(root, 'Metadata'), name)?.attributes.Value;
}

function dayOf(written: string | null | undefined): IsoDate | null {
  return written && isIsoDate(written) ? written : null;
}

function madeOn(metadata: XmlElement | undefined): IsoDate | null {
  const event = firstDescendant(metadata, 'EnactmentDate') ?? firstDescendant(metadata, 'Made');
  return dayOf(event?.attributes.Date);
}

export function fateOf(title: string | null): string | undefined {
  return FATE.exec(title ?? '')?.[1];
}
