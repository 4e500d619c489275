import type { UnitKind } from '../../law/unit.js';
import type { Role } from '../draft.js';
import type { XmlElement } from '../xml/tree.js';

function roles(kind: UnitKind, elements: Record<string, string>): [string, Role][] {
  return Object.entries(elements).map(([name, element]) => [name, { kind, element }]);
}

export const LEVELS = new Map([
  ...roles('division', {
    title: 'title',
    subtitle: 'subtitle',
    division: 'dvs',
    subdivision: 'subdvs',
    chapter: 'chp',
    subchapter: 'subchp',
    part: 'part',
    subpart: 'subpart',
    article: 'art',
    subarticle: 'subart',
    preliminary: 'prelim',
    appropriations: 'crossheading',
    compiledAct: 'act',
    courtRules: 'rules',
    reorganizationPlans: 'plans',
  }),
  ...roles('section', { section: 'sec', courtRule: 'rule' }),
  ...roles('annex', { appendix: 'annex', schedule: 'annex', reorganizationPlan: 'plan' }),
  ...roles('paragraph', {
    subsection: 'subsec',
    paragraph: 'para',
    subparagraph: 'subpara',
    clause: 'clause',
    subclause: 'subclause',
    item: 'item',
    subitem: 'subitem',
    subsubitem: 'subsubitem',
    level: 'level',
  }),
]);

export const DISCARDS = new Map(
  Object.entries({
    metadata: 'meta',
    preface: 'preface longTitle',
    enacting_formula: 'enactingFormula resolvingClause',
    table_of_contents: 'toc index',
    page_header: 'page centerRunningHead leftRunningHead rightRunningHead ear line',
    conclusions: 'action signatures attestation endorsement legislativeHistory endMarker backMatter',
    deleted_text: 'del deletedText',
  }).flatMap(([kind, names]) => names.split(' ').map((name) => [name, kind] as const)),
);

const NOTES = new Set('notes note sourceCredit footnote sidenote endnote authority source'.split(' '));
const BLOCKS = new Set(
  'p heading subheading crossHeading chapeau continuation table layout header list listItem signature recital'.split(
    ' ',
  ),
);

/** Every `editorialNote`, `statutoryNote`, `changeNote` and their like is one. */
export function isNote({ name }: XmlElement): boolean {
  return NOTES.has(name) || name.endsWith('Note');
}

export function isBlock(name: string): boolean {
  return BLOCKS.has(name) || LEVELS.has(name);
}
