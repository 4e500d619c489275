import type { IsoDate } from '../../law/dates.js';
import type { Unit } from '../../law/unit.js';
import { identifierOf, partsOf } from './provisions.js';
import { element, type Element, serialised } from './xml.js';

/** One edition of an act. */
export interface Expression {
  readonly work_iri: string;
  readonly designation: string;
  readonly jurisdiction: string | null;
  readonly language: string;
  readonly adopted: IsoDate | null;
  readonly date: IsoDate | null;
  readonly consolidated: boolean;
  readonly bill: boolean;
  readonly units: readonly Unit[];
  /** What a reader must know of the whole file. */
  readonly remarks: readonly string[];
}

/** The schema wants a date at each level. lexpin's reader takes this one for none. */
const UNKNOWN_DATE = { date: '9999-01-01', name: 'unknown' };

/** Akoma Ntoso writes ISO 639-2. A language that is not here keeps its two letters. */
const LANGUAGES =
  'bul ces dan deu ell eng est fin fra gle hrv hun ita kaz lav lit mlt nld pol por ron rus slk slv spa swe ukr';

const BY_LEXPIN = { source: '#lexpin' };

/** Akoma Ntoso 3.0, marked so that lexpin's reader takes each unit as it stands. */
export function akomaNtosoOf(expression: Expression): string {
  const { designation, units, bill, consolidated } = expression;
  const agents = [
    element('TLCOrganization', { eId: 'lexpin', href: '/ontology/organization/lexpin', showAs: 'lexpin' }),
  ];
  const meta = element(
    'meta',
    {},
    [
      identificationOf(expression, 'main'),
      element('references', BY_LEXPIN, units.some(({ eid }) => eid === 'lexpin') ? [] : agents),
      notesOf(expression),
    ].filter(({ content }) => content.length > 0),
  );
  const document = element(
    bill ? 'bill' : 'act',
    {
      name: bill ? 'bill' : 'act',
      contains: consolidated ? 'singleVersion' : 'originalVersion',
    },
    [
      meta,
      element('preface', {}, [element('p', {}, [element('shortTitle', {}, designation)])]),
      ...partsOf(units, ({ eid }) => element('meta', {}, [identificationOf(expression, eid)])),
    ],
  );
  const namespaces = {
    xmlns: 'http://docs.oasis-open.org/legaldocml/ns/akn/3.0',
    'xmlns:lexpin': 'urn:lexpin:akoma-ntoso:1',
  };
  return `<?xml version="1.0" encoding="UTF-8"?>\n${serialised(element('akomaNtoso', namespaces, [document]))}`;
}

function identificationOf(expression: Expression, component: string): Element {
  const { work_iri: work, jurisdiction, adopted, date, consolidated } = expression;
  const language =
    LANGUAGES.split(' ').find((code) => Intl.getCanonicalLocales(code)[0] === expression.language) ??
    expression.language;
  const edition = `${work}/${language}@${consolidated ? (date ?? '') : ''}`;
  const level = (name: string, iri: string, day: IsoDate | null, event: string, more: Element[]): Element =>
    element(name, {}, [
      element('FRBRthis', { value: `${iri}/!${identifierOf(component)}` }),
      element('FRBRuri', { value: iri }),
      element('FRBRdate', day === null ? UNKNOWN_DATE : { date: day, name: event }),
      // A release does not say who enacted or consolidated its text.
      element('FRBRauthor', { href: name === 'FRBRManifestation' ? '#lexpin' : '' }),
      ...more,
    ]);
  return element('identification', BY_LEXPIN, [
    level('FRBRWork', work, consolidated ? adopted : date, 'document', [
      element('FRBRcountry', { value: jurisdiction?.toLowerCase() ?? 'unknown' }),
    ]),
    level('FRBRExpression', edition, date, 'validFrom', [element('FRBRlanguage', { language })]),
    level('FRBRManifestation', `${edition}.akn`, date, 'validFrom', []),
  ]);
}

/** Notes are not law, so they stay in the metadata and point at their unit. */
function notesOf({ units, remarks }: Expression): Element {
  const note = (text: string, role: string, eid?: string): Element =>
    element('note', { class: role, placementBase: eid && `#${encodeURIComponent(eid)}` }, [
      element('p', {}, text),
    ]);
  return element('notes', BY_LEXPIN, [
    ...remarks.map((text) => note(text, 'remark')),
    ...units.flatMap(({ eid, notes = [], warnings = [] }) => [
      ...notes.map((text) => note(text, 'note', eid)),
      ...warnings.map((text) => note(text, 'warning', eid)),
    ]),
  ]);
}
