import { LexpinError } from '../../law/errors.js';
import { annotate, type Piece } from '../hierarchy/subparagraphs.js';
import { labelAsInUk } from '../hierarchy/united-kingdom.js';
import { draft, type Draft, flatten } from '../draft.js';
import { Ledger } from '../ledger.js';
import { nameUnits } from '../naming.js';
import type { Identity, Reader, Reading } from '../reading.js';
import { rootElementName } from '../xml/prolog.js';
import { allText, childAt, elementsOf, parseXml, refuseOtherRoot, type XmlElement } from '../xml/tree.js';
import type { Context } from './context.js';
import { warnOfEffects } from './effects.js';
import { withVersions } from './extents.js';
import { collect } from './hierarchy.js';
import { classOf, fateOf, identityOf } from './identity.js';
import { NOTE_LISTS, Notes } from './notes.js';
import { PROVISIONS } from './vocabulary.js';

const DOCUMENTS = new Set(['Primary', 'Secondary', 'EURetained']);
const DISCARDED_PARTS = new Map(
  Object.entries({
    Metadata: 'metadata',
    Contents: 'table_of_contents',
    PrimaryPrelims: 'preface',
    SecondaryPrelims: 'preface',
    ExplanatoryNotes: 'explanatory_note',
    EarlierOrders: 'explanatory_note',
    Resources: 'included_document',
  }),
);

/** Crown Legislation Markup Language, the XML of legislation.gov.uk. */
export const clmlReader: Reader = {
  name: 'clml',
  recognises: (head) => rootElementName(head) === 'Legislation',
  read,
};

function read(source: string): Omit<Reading, 'reader'> {
  const ledger = new Ledger();
  const root = parseXml(source, ledger);
  const document = documentIn(root);
  const identity = identityOf(root);
  const context: Context = {
    ledger,
    notes: new Notes(root, identity.date),
    date: identity.date,
    provision:
      document.name === 'Primary'
        ? 'sec'
        : (PROVISIONS.get(classOf(root, 'DocumentMinorType') ?? '') ?? 'art'),
    isEuAct: document.name === 'EURetained',
    varying: [],
    unitOfId: new Map(),
    warnings: new Set(cautionsAbout(identity)),
  };
  const parts = elementsOf(root).flatMap((part) => (part === document ? elementsOf(part) : [part]));
  const main = draftsOf(parts, context);
  labelAsInUk(main);
  const drafts = withVersions(main, elementsOf(childAt(root, 'Versions')), context);
  warnOfEffects(childAt(root, 'Metadata'), context);
  context.notes.settle(flatten(drafts), ledger);

  const { units, warnings } = nameUnits(drafts);
  return {
    ...identity,
    units,
    amendments: context.notes.amendments,
    discards: ledger.close(units),
    warnings: [...context.warnings, ...warnings],
  };
}

function documentIn(root: XmlElement): XmlElement {
  refuseOtherRoot(root, 'Legislation');
  const document = elementsOf(root).find(({ name }) => DOCUMENTS.has(name));
  if (document) return document;
  const isContents = childAt(root, 'Contents') !== undefined;
  throw new LexpinError(
    'not_legislation',
    `The file holds only ${isContents ? 'a table of contents' : 'metadata'}, not the text of an act.`,
    {
      hint: isContents
        ? 'Download the address without `/contents`.'
        : 'legislation.gov.uk has some acts only as a PDF. Add that.',
    },
  );
}

function* cautionsAbout({ document, portion, consolidated, url, title }: Identity): Generator<string> {
  if (document === 'bill') yield 'This is a draft: a proposal, not law in force.';
  else if (!consolidated)
    yield 'This is the text as enacted or made. It does not mark which provisions have commenced.';
  const fate = fateOf(title);
  if (fate) yield `When the file was downloaded, the publisher marked the whole act as ${fate}.`;
  if (portion) yield 'This is a portion of an act, not the whole.';
  if (url?.endsWith('/prospective')) yield 'This text includes amendments that are not yet in force.';
}

function draftsOf(parts: readonly XmlElement[], context: Context): Draft[] {
  const pieces: Piece[] = [];
  for (const part of parts) {
    const discard = DISCARDED_PARTS.get(part.name);
    if (discard) context.ledger.discard(discard, allText(part));
    else if (part.name === 'EUPrelims')
      collect(recitalsIn(part, context), { within: 'preamble', provision: null }, context, pieces);
    else if (part.name !== 'Versions' && !NOTE_LISTS.has(part.name))
      collect([part], { within: 'body', provision: null }, context, pieces);
  }
  // Words that stand outside every provision still need a unit.
  return pieces.flatMap((piece) => {
    if (piece.is === 'unit') return piece.unit;
    const unit = draft('paragraph', 'subpara', { text: piece.wording.text });
    annotate(unit, piece.wording);
    return unit.text ? unit : [];
  });
}

/** Of a retained EU act's preliminaries only the recitals are units. */
function recitalsIn(element: XmlElement, context: Context): XmlElement[] {
  return element.children.flatMap((node) => {
    if (typeof node !== 'string' && node.name === 'Division') return node;
    if (typeof node !== 'string' && node.name === 'EUPreamble') return recitalsIn(node, context);
    context.ledger.discard('preface', allText(node));
    return [];
  });
}
