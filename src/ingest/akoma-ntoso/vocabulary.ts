import type { Role } from '../draft.js';
import type { XmlElement } from '../xml/tree.js';

/** Where an element stands, which decides what it is: a `subdivision` may group articles or divide one. */
export interface Place {
  readonly within: 'body' | 'annex' | 'provision';
  /** Whether this text uses `section` for a group of articles, and not for a provision. */
  readonly sectionsGroup: boolean;
}

const words = (list: string): string[] => list.split(' ');

/** Each element of the schema's hierarchy, with the word that it gives an eId. */
const GROUPINGS = new Map(
  Object.entries({
    book: 'book',
    tome: 'tome',
    part: 'part',
    subpart: 'subpart',
    title: 'title',
    subtitle: 'subtitle',
    chapter: 'chp',
    subchapter: 'subchp',
    division: 'dvs',
    subdivision: 'subdvs',
    level: 'lvl',
    transitional: 'transitional',
    proviso: 'proviso',
    crossheading: 'crossheading',
    hcontainer: 'hcontainer',
  }),
);
const PROVISIONS = new Map(
  Object.entries({ article: 'art', section: 'sec', rule: 'rule', regulation: 'reg', clause: 'cl' }),
);
const SUBDIVISIONS = new Map(
  Object.entries({
    subsection: 'subsec',
    paragraph: 'para',
    subparagraph: 'subpara',
    subsubparagraph: 'subsubpara',
    subrule: 'subrule',
    subclause: 'subcl',
    alinea: 'al',
    list: 'list',
    sublist: 'sublist',
    point: 'point',
    item: 'point',
    li: 'point',
    indent: 'indent',
    tblock: 'para',
    blockContainer: 'para',
    definition: 'def',
  }),
);
/** legislation.gov.uk writes the lettered and lower levels as `level`, and says in `class` which. */
const CLASSED_LEVELS = new Map(
  Object.entries({ para1: 'paragraph', para2: 'subparagraph', para3: 'clause', para4: 'subclause' }),
);
const ANNEXES = new Set(words('attachment component schedule annex appendix'));

/** They hold blocks and say nothing themselves. */
const WRAPPERS = new Set(
  words(
    'content intro blockList ul ol table container div formula longTitle recitals citations citation interstitial preface coverPage preamble conclusions body mainBody portionBody attachments components',
  ),
);
const TEXT_BLOCKS = new Set(
  words(
    'p block listIntroduction listWrapUp listWrap listConclusion wrapUp wrap caption tr td th heading subheading crossHeading foreign toc tocItem recital',
  ),
);

export const isWrapper = (name: string): boolean => WRAPPERS.has(name);

/** Some publishers close the body with the signatures, where the schema has `conclusions`. */
export function isSignatures({ name, attributes }: XmlElement): boolean {
  return name === 'hcontainer' && attributes.name === 'signatures';
}

/** Whether an element starts a line of its own. */
export function isBlock(name: string): boolean {
  return TEXT_BLOCKS.has(name) || WRAPPERS.has(name) || isHierarchy(name);
}

function isHierarchy(name: string): boolean {
  return SUBDIVISIONS.has(name) || PROVISIONS.has(name) || GROUPINGS.has(name) || ANNEXES.has(name);
}

/** `hcontainer` stands for any level that the schema lacks, and publishers say in `name` which. */
function levelOf({ name, attributes }: XmlElement): string {
  if (name === 'level') return CLASSED_LEVELS.get(attributes.class ?? '') ?? name;
  if (name !== 'hcontainer') return name;
  const level = attributes.name?.toLowerCase() ?? '';
  return isHierarchy(level) ? level : name;
}

/** What unit an element makes in its place, or null if it is no level of the hierarchy. */
export function roleOf(source: XmlElement, { within, sectionsGroup }: Place): Role | null {
  const level = levelOf(source);
  if (level === 'recital') return { kind: within === 'body' ? 'recital' : 'paragraph', element: 'rec' };
  if (ANNEXES.has(level)) return { kind: 'annex', element: 'annex' };
  const element = SUBDIVISIONS.get(level) ?? PROVISIONS.get(level) ?? GROUPINGS.get(level);
  if (element === undefined) return null;
  if (within === 'provision' || SUBDIVISIONS.has(level)) return { kind: 'paragraph', element };
  if (GROUPINGS.has(level) || (level === 'section' && sectionsGroup)) return { kind: 'division', element };
  if (level === 'article') return { kind: 'article', element };
  // What a schedule numbers are its items or paragraphs, not sections of the act.
  return { kind: within === 'annex' ? 'paragraph' : 'section', element };
}

export function hasSectionOfArticles(element: XmlElement, inSection = false): boolean {
  return element.children.some((child) => {
    if (typeof child === 'string') return false;
    const level = levelOf(child);
    if (level === 'article') return inSection;
    const leadsOn = level === 'section' || GROUPINGS.has(level) || level.toLowerCase().endsWith('body');
    return leadsOn && hasSectionOfArticles(child, inSection || level === 'section');
  });
}
