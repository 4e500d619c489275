import type { Level } from './citation.js';
import { codeTitleOf } from './codes.js';
import { ORDINALS } from './languages.js';
import { feminineOrdinals } from './russian.js';

/** How one tradition prints a citation. */
export interface Style {
  readonly names: Partial<Record<Level, string>>;
  readonly ordinals: readonly string[];
  /** Whether numbers follow a provision in brackets, as in `6(1)(f)`, or each has its word. */
  readonly brackets: boolean;
  /** What an article's unnumbered paragraph is called. */
  readonly unnumbered: string;
  readonly separator: string;
  readonly firstArticle: string;
  /** Set where a citation runs from the inside out, with each enclosing unit in these words. */
  readonly genitive?: Pick<Style, 'names' | 'ordinals'>;
  /** Whether the act's name comes first: `42 U.S.C. § 3604`. */
  readonly nameFirst?: boolean;
  /** Whether a schedule's paragraphs are cited without its parts. */
  readonly skipsParts?: boolean;
  point(label: string, level: Level | null): string;
  quote(term: string): string;
}

const ENGLISH: Style = {
  names: {
    book: 'Book',
    part: 'Part',
    subpart: 'Subpart',
    title: 'Title',
    subtitle: 'Subtitle',
    chapter: 'Chapter',
    subchapter: 'Subchapter',
    division: 'Division',
    annex: 'Annex',
    recital: 'Recital',
    article: 'Article',
    section: 'Section',
    subsection: 'subsection',
    paragraph: 'paragraph',
    subparagraph: 'subparagraph',
    point: 'point',
    indent: 'indent',
    row: 'row',
    definition: 'definition of',
  },
  ordinals: ORDINALS.en,
  brackets: true,
  unnumbered: 'paragraph',
  separator: ', ',
  firstArticle: '1',
  point: (label) => (/^\d/.test(label) ? label : `(${label})`),
  quote: (term) => `“${term}”`,
};

const FRENCH: Style = {
  names: {
    book: 'livre',
    part: 'partie',
    title: 'titre',
    chapter: 'chapitre',
    annex: 'annexe',
    recital: 'considérant',
    article: 'article',
    section: 'section',
    subsection: 'sous-section',
    paragraph: 'paragraphe',
    subparagraph: 'alinéa',
    point: 'point',
    indent: 'tiret',
    row: 'ligne',
    definition: 'définition de',
  },
  ordinals: ORDINALS.fr,
  brackets: false,
  unnumbered: 'alinéa',
  separator: ', ',
  firstArticle: 'premier',
  point: (label, level) => (/^\d/.test(label) || level === 'paragraph' ? label : `${label})`),
  quote: (term) => `«${term}»`,
};

const GERMAN: Style = {
  names: {
    book: 'Buch',
    part: 'Teil',
    title: 'Titel',
    subtitle: 'Untertitel',
    chapter: 'Kapitel',
    subchapter: 'Unterkapitel',
    subdivision: 'Unterabschnitt',
    annex: 'Anhang',
    recital: 'Erwägungsgrund',
    article: 'Art.',
    subsection: 'Abs.',
    section: 'Abschnitt',
    provision: '§',
    paragraph: 'Abs.',
    subparagraph: 'UAbs.',
    point: 'lit.',
  },
  ordinals: [],
  brackets: false,
  unnumbered: 'UAbs.',
  separator: ' ',
  firstArticle: '1',
  point: (label) => label,
  quote: (term) => `“${term}”`,
};

const RUSSIAN: Style = {
  ...GERMAN,
  names: {
    section: 'раздел',
    subpart: 'подраздел',
    chapter: 'глава',
    subdivision: 'параграф',
    annex: 'приложение',
    article: 'статья',
    subsection: 'пункт',
    paragraph: 'пункт',
    subparagraph: 'часть',
    point: 'подпункт',
  },
  ordinals: feminineOrdinals('ая'),
  unnumbered: 'часть',
  genitive: {
    names: {
      section: 'раздела',
      subpart: 'подраздела',
      chapter: 'главы',
      subdivision: 'параграфа',
      annex: 'приложения',
      article: 'статьи',
      subsection: 'пункта',
      paragraph: 'пункта',
      subparagraph: 'части',
      point: 'подпункта',
    },
    ordinals: feminineOrdinals('ой'),
  },
  point: (label, level) => (level === 'point' ? `${label})` : label),
};

const BRITISH: Style = {
  ...ENGLISH,
  names: { annex: 'Sch.', article: 'art.', provision: 's.', paragraph: 'para.' },
  separator: ' ',
  skipsParts: true,
};

const US_CODE: Style = {
  ...ENGLISH,
  names: {
    title: 'title',
    subtitle: 'subtitle',
    chapter: 'ch.',
    subchapter: 'subch.',
    part: 'part',
    subpart: 'subpart',
    annex: 'appendix',
    provision: '§',
  },
  nameFirst: true,
};

const FEDERAL_REGULATIONS: Style = { ...US_CODE, names: { ...US_CODE.names, provision: '' } };

const BY_LANGUAGE = new Map([
  ['fr', FRENCH],
  ['de', GERMAN],
  ['ru', RUSSIAN],
]);

/** What decides how an act is cited. */
export interface CitedWork {
  /** The name in each of its citations. */
  readonly name: string;
  /** All its names, among which may be the part of a code that it is. */
  readonly names?: readonly string[];
  readonly language: string;
  readonly jurisdiction?: string | null;
}

/** An act of no tradition that is known here is cited as the EU's are, in English. */
export function styleOf({ name, language, jurisdiction }: CitedWork): Style {
  const title = codeTitleOf(name);
  const american = title && (title.code === 'cfr' && title.part === null ? FEDERAL_REGULATIONS : US_CODE);
  const isBritish = /^(?:GB|UK)\b/i.test(jurisdiction ?? '');
  const style = american ?? BY_LANGUAGE.get(language) ?? (isBritish ? BRITISH : ENGLISH);
  return { ...style, names: { ...ENGLISH.names, ...style.names } };
}
