import { LexpinError } from '../../law/errors.js';
import { draft, type Draft } from '../draft.js';
import { Ledger } from '../ledger.js';
import { nameUnits } from '../naming.js';
import type { Reader, Reading } from '../reading.js';
import { rootElementName } from '../xml/prolog.js';
import { allText, childAt, elementsOf, parseXml, refuseOtherRoot, type XmlElement } from '../xml/tree.js';
import type { Context } from './context.js';
import { collect } from './hierarchy.js';
import { historyOf, idOf } from './history.js';
import { identityOf } from './identity.js';
import { isNormattiva, markUpApparatus } from './normattiva.js';
import { fill, type Piece } from '../hierarchy/subparagraphs.js';
import { labelAsInUk } from '../hierarchy/united-kingdom.js';
import { isVerbatim, readVerbatim } from './verbatim.js';
import { hasSectionOfArticles, type Place } from './vocabulary.js';

const LEGISLATION = new Set(['act', 'bill', 'doc', 'portion']);
const BODIES = new Set(['body', 'mainBody', 'portionBody']);
const ANNEX_LISTS = new Set(['attachments', 'components']);
const DISCARDED_PARTS = new Map(
  Object.entries({
    meta: 'metadata',
    coverPage: 'cover_page',
    preface: 'preface',
    conclusions: 'conclusions',
  }),
);
const PREAMBLE_PARTS = new Map(Object.entries({ citations: 'citations', formula: 'enacting_formula' }));

/** Versions 2 and 3 and the drafts of 3 differ in namespace and in few names, so local names decide. */
export const akomaNtosoReader: Reader = {
  name: 'akoma-ntoso',
  recognises: (head) => rootElementName(head) === 'akomaNtoso',
  read,
};

function read(source: string): Omit<Reading, 'reader'> {
  const ledger = new Ledger();
  const root = parseXml(source, ledger);
  const document = legislationIn(root);
  if (isNormattiva(root)) markUpApparatus(root);

  const identity = identityOf(document);
  if (isVerbatim(document)) {
    const warnings = [...cautionsAbout(document)];
    return { ...identity, ...readVerbatim(document, ledger), amendments: [], warnings };
  }
  const meta = childAt(document, 'meta');
  const context: Context = {
    ledger,
    history: historyOf(meta, identity.work_iri),
    notes: new Map(elementsOf(childAt(meta, 'notes')).map((note) => [idOf(note), note])),
    warnings: new Set(cautionsAbout(document)),
  };
  const drafts = draftsOf([...elementsOf(document), ...elementsOf(root, 'components')], context);
  if (identity.work_iri?.includes('//www.legislation.gov.uk/')) labelAsInUk(drafts);
  const { units, warnings } = nameUnits(drafts);
  return {
    ...identity,
    units,
    amendments: context.history.amendments,
    discards: ledger.close(units),
    warnings: [...context.warnings, ...warnings],
  };
}

function legislationIn(root: XmlElement): XmlElement {
  refuseOtherRoot(root, 'akomaNtoso');
  const [document] = elementsOf(root);
  if (document && LEGISLATION.has(document.name)) return document;
  const content = document ? `a \`${document.name}\`` : 'no document';
  throw new LexpinError('not_legislation', `The Akoma Ntoso file holds ${content}, not an act.`, {
    hint: 'Give a file that holds one `act`, `bill`, `doc` or `portion`.',
  });
}

function* cautionsAbout({ name, attributes }: XmlElement): Generator<string> {
  if (name === 'bill') yield 'This is a bill: a proposal, not law in force.';
  if (name === 'portion') yield 'This is a portion of an act, not the whole.';
  if (attributes.contains === 'multipleVersions') {
    yield 'The file holds several versions at once. All are read, and their periods are not applied.';
  }
}

function draftsOf(parts: readonly XmlElement[], context: Context): Draft[] {
  const pieces: Piece[] = [];
  for (const part of parts) {
    const discard = DISCARDED_PARTS.get(part.name);
    const within = ANNEX_LISTS.has(part.name) ? 'annex' : 'body';
    const place: Place = { within, sectionsGroup: hasSectionOfArticles(part) };
    if (discard) context.ledger.discard(discard, allText(part));
    else if (part.name === 'preamble') collect(recitalsIn(part, context), place, context, pieces);
    else if (within === 'annex' || BODIES.has(part.name)) collect(part.children, place, context, pieces);
  }
  // Words that stand before or after every provision still need a unit.
  const act = draft('paragraph', 'subpara', { label: '1' });
  fill(act, pieces);
  const opening = act.text ? [{ ...act, closingText: '', children: [] }] : [];
  if (!act.text) context.ledger.discard('editorial_note', act.notes.join(' '));
  const closing = act.closingText ? [draft('paragraph', 'wrapup', { text: act.closingText })] : [];
  return [...opening, ...act.children, ...closing];
}

/** Of a preamble only the recitals are units. */
function recitalsIn(element: XmlElement, context: Context): XmlElement[] {
  return element.children.flatMap((node) => {
    const name = typeof node === 'string' ? '' : node.name;
    if (typeof node !== 'string' && name === 'recital') return node;
    if (typeof node !== 'string' && (name === 'recitals' || name === 'container'))
      return recitalsIn(node, context);
    context.ledger.discard(PREAMBLE_PARTS.get(name) ?? 'preamble', allText(node));
    return [];
  });
}
