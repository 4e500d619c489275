import type { IsoDate } from '../../law/dates.js';
import type { Identity } from '../reading.js';
import { fold } from '../spaces.js';
import { childAt, elementsOf, firstDescendant, type XmlElement, type XmlNode } from '../xml/tree.js';
import { dateOf, workOf } from './history.js';

/** What the FRBR metadata and the preface say of the document. */
export function identityOf(document: XmlElement): Identity {
  const identification = childAt(document, 'meta', 'identification');
  const work = childAt(identification, 'FRBRWork');
  const expression = childAt(identification, 'FRBRExpression');
  const expressionIri = valueOf(expression, 'FRBRuri') ?? '';
  const language = languageOf(childAt(expression, 'FRBRlanguage')?.attributes.language);
  const workIri = workOf(valueOf(work, 'FRBRuri') ?? valueOf(work, 'FRBRthis') ?? '');

  const adopted = dateNamed(work, /document|enact|adopt/i);
  const isOriginal =
    document.attributes.contains === 'originalVersion' || /(?:@|\/enacted|\/made)\/?$/.test(expressionIri);
  // The expression of an original is often dated by the day on which it was marked up.
  const edition = dateNamed(expression, /applicability|validFrom|consolidat/i);
  const date = isOriginal ? (adopted ?? edition) : (edition ?? adopted);

  return {
    ...namesOf(document, work, language),
    language,
    document: document.name === 'bill' ? 'bill' : 'act',
    ...(document.name === 'portion' && { portion: true }),
    work_iri: workIri || null,
    jurisdiction: jurisdictionOf(valueOf(work, 'FRBRcountry') ?? '', workIri),
    url: /^https?:\/\//.test(expressionIri) ? expressionIri : null,
    date,
    consolidated: !isOriginal && date !== adopted && (adopted !== null || hasAmendments(document)),
  };
}

function jurisdictionOf(country: string, workIri: string): string | null {
  const code = (
    /^([a-z]{2})\b/i.exec(country) ?? /^\/(?:akn\/)?([a-z]{2})\b/.exec(workIri)
  )?.[1]?.toUpperCase();
  return code === 'UK' ? 'GB' : (code ?? null);
}

function hasAmendments(document: XmlElement): boolean {
  return childAt(document, 'meta', 'references', 'passiveRef') !== undefined;
}

function namesOf(
  document: XmlElement,
  work: XmlElement | undefined,
  language: string | null,
): Pick<Identity, 'title' | 'designation'> {
  const front = childAt(document, 'preface') ?? childAt(document, 'coverPage');
  const printed = (name: string): string | null => {
    const element = firstDescendant(front, name);
    return (element && fold(printedText(element))) || null;
  };
  const alias = elementsOf(work, 'FRBRalias').find(
    ({ attributes }) => /^(?:title|)$/.test(attributes.name ?? '') && attributes.value?.includes(' '),
  )?.attributes.value;
  const name = elementsOf(work, 'FRBRname').find(
    ({ attributes }) => attributes['xml:lang'] === language,
  )?.attributes;
  const [short, full] = [printed('shortTitle'), printed('docTitle')];
  // Where an act has both, `docTitle` is either the short title in full or a long title, which names nothing.
  const title = short && !full?.includes(short) ? short : full;
  return {
    title: title ?? alias ?? name?.value ?? printed('longTitle'),
    designation: short ?? (name?.shortForm || alias) ?? null,
  };
}

function printedText(node: XmlNode): string {
  if (typeof node === 'string') return node;
  if (['authorialNote', 'remark'].includes(node.name)) return '';
  return node.children.map(printedText).join('') + (['br', 'eol', 'p'].includes(node.name) ? ' ' : '');
}

function valueOf(level: XmlElement | undefined, name: string): string | null {
  return childAt(level, name)?.attributes.value?.trim() || null;
}

function dateNamed(level: XmlElement | undefined, preferred: RegExp): IsoDate | null {
  const dates = elementsOf(level, 'FRBRdate');
  return dateOf(dates.find(({ attributes }) => preferred.test(attributes.name ?? '')) ?? dates[0]);
}

/** Akoma Ntoso writes ISO 639-2. The canonical form of such a tag is its two-letter code, in every locale. */
function languageOf(code = ''): string | null {
  const tag = /^[a-z]{2,3}\b/i.exec(code)?.[0];
  const language = tag && Intl.getCanonicalLocales(tag)[0]?.split('-')[0];
  return language?.length === 2 ? language : null;
}
