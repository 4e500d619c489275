import type { Draft } from '../draft.js';
import { dateIn } from '../federal/dates.js';
import type { Identity } from '../reading.js';
import { childAt, elementsOf, firstDescendant, wordsOf, type XmlElement } from '../xml/tree.js';

const PROPOSALS = new Set(['bill', 'resolution', 'amendment', 'engrossedAmendment']);
const OWN_TITLE = /^This Act may be cited as the “([^”]{1,200}?)\.?”/;
const FEDERAL = { language: 'en', jurisdiction: 'US' } as const;

/** The number of the title of the Code that a file is, or is cut from: `42`, or `5a` for an appendix. */
export function codeTitleOf(root: XmlElement): string | null {
  const identifier = root.attributes.identifier ?? childAt(root, 'main', 'title')?.attributes.identifier;
  return /^\/us\/usc\/t(\d+[a-z]?)(?:\/|$)/i.exec(identifier ?? '')?.[1] ?? null;
}

/** The Code states no date, only the last law that it includes. */
export function codeIdentity(number: string, whole: Draft | undefined): Identity {
  const designation = `${Number.parseInt(number, 10)} U.S.C.${/\D$/.test(number) ? ' App.' : ''}`;
  return {
    ...FEDERAL,
    title: whole?.heading ?? null,
    document: 'act',
    ...(!whole && { portion: true }),
    work_iri: `/us/usc/t${number}`,
    designation,
    short_title: designation,
    url: `https://uscode.house.gov/browse/prelim@title${number}`,
    date: null,
    consolidated: true,
  };
}

/** A public or private law, a compilation of one as amended, or a bill. */
export function actIdentity(root: XmlElement, first: Draft | undefined): Identity {
  const meta = childAt(root, 'meta');
  const stated = (name: string): string => wordsOf(childAt(meta, name));
  const isBill = PROPOSALS.has(root.name);
  const cited = stated('citableAs')
    .replace(/, as amended$/, '')
    .replaceAll('–', '-');
  const [law, kind, congress, number] = isBill ? [] : (/^(Public|Private) Law (\d+)-(\d+)/.exec(cited) ?? []);
  // An amending act quotes the short titles of others, so only the metadata or its own opening words can name this one.
  const names = [...elementsOf(meta, 'containsShortTitle'), ...elementsOf(meta, 'citableAsShortTitle')].map(
    wordsOf,
  );
  const shortTitle =
    names.find((name) => name.toLowerCase() === stated('citableAsShortTitle').toLowerCase()) ??
    (isBill ? undefined : OWN_TITLE.exec(first?.text || first?.children[0]?.text || '')?.[1]);
  const isCompilation = root.name === 'statuteCompilation';
  const fileId = wordsOf(elementsOf(meta, 'property').find(({ attributes }) => attributes.role === 'fileId'));
  const lawPage = law && `PLAW-${congress}${kind === 'Public' ? 'publ' : 'pvtl'}${number}`;
  const page = isCompilation ? fileId && `COMPS-${fileId}` : lawPage;
  const dated = isCompilation
    ? firstDescendant(childAt(root, 'preface', 'editionNote'), 'date')
    : (childAt(meta, 'approvedDate') ?? childAt(root, isBill ? 'preface' : 'main', 'action'));
  return {
    ...FEDERAL,
    title: shortTitle ?? (stated('title') || null),
    document: isBill ? 'bill' : 'act',
    ...(meta === undefined && !childAt(root, 'main') && { portion: true }),
    work_iri: law ? `/us/${kind === 'Public' ? 'pl' : 'pvtl'}/${congress}/${number}` : null,
    designation: law ?? (cited || null),
    ...(shortTitle !== undefined && { short_title: shortTitle }),
    ...(kind === 'Public' && { aliases: [`Pub. L. ${congress}-${number}`] }),
    url: page ? `https://www.govinfo.gov/app/details/${page}` : null,
    date: dateIn(dated?.attributes.date ?? wordsOf(dated)),
    consolidated: isCompilation,
  };
}
