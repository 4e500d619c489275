import type { Level } from './citation.js';
import { declined } from './russian.js';

export type ActType = 'regulation' | 'directive' | 'decision' | 'other';

export type Language = 'en' | 'fr' | 'de' | 'ru';

/** The words of one language's citations. Alternatives are separated by `|`, and are not patterns. */
export interface Words {
  readonly language: Language;
  /** The singular, then the plural. A full stop after an abbreviation is understood. */
  readonly levels: Partial<Record<Level, readonly [string, string?]>>;
  /** Those of these words that name their own level and no other. */
  readonly exact?: string;
  /** From "first" upwards. */
  readonly ordinals: readonly string[];
  readonly last: string;
  readonly and: string;
  readonly to: string;
  readonly of: string;
  readonly the: string;
  /** What may be repeated before each item of a list: "à l'article 8 et à l'article 9". */
  readonly at: string;
  readonly this: string;
  readonly that: string;
  readonly thereof: string;
  /** What narrows a citation to less than a unit, and may stand between it and its act. */
  readonly asides: string;
  /** What shows that a number is a quantity or a day, and not the next item of a list. */
  readonly measures: string;
  /** What joins an act and a citation in a question: "what does the Act say in Article 5". */
  readonly says: string;
  readonly acts: Partial<Record<ActType, string>>;
}

const ENGLISH: Words = {
  language: 'en',
  levels: {
    book: ['book', 'books'],
    part: ['part', 'parts'],
    subpart: ['subpart|subpt', 'subparts'],
    title: ['title', 'titles'],
    subtitle: ['subtitle', 'subtitles'],
    chapter: ['chapter|chap|ch', 'chapters'],
    subchapter: ['subchapter|subch', 'subchapters'],
    division: ['division', 'divisions'],
    annex: ['annex|schedule|sched|sch|appendix|app|supplement|supp', 'annexes|schedules|appendices'],
    recital: ['recital|rec', 'recitals'],
    article: ['article|art', 'articles|arts|artt'],
    section: ['section|sect|sec|s', 'sections|secs|ss'],
    provision: ['§', '§§'],
    comment: ['comment|cmt'],
    form: ['form'],
    rule: ['regulation|reg|rule|r', 'regulations|regs|rules|rr'],
    subsection: ['subsection|sub-section|subsec|sub-s', 'subsections|sub-sections'],
    paragraph: ['paragraph|para|par', 'paragraphs|paras'],
    subparagraph: ['subparagraph|sub-paragraph|subpara|sub-para', 'subparagraphs|sub-paragraphs'],
    point: [
      'point|pt|no|letter|item|clause|cl|subclause|sub-clause|subpoint|sub-point',
      'points|letters|items|clauses|subclauses',
    ],
    indent: ['indent', 'indents'],
    row: ['row', 'rows'],
    definition: ['definition of|definition'],
  },
  ordinals: (
    'first|1st second|2nd third|3rd fourth|4th fifth|5th sixth|6th seventh|7th eighth|8th ninth|9th tenth|10th ' +
    'eleventh twelfth thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth'
  ).split(' '),
  last: 'last|final',
  and: 'and/or|and|or|&|as well as',
  to: 'to|through',
  of: 'of',
  the: 'the',
  at: 'in',
  this: 'this|the present',
  that: 'that|those|the same|the said|said',
  thereof: 'thereof|thereto',
  asides:
    'first sentence|second sentence|third sentence|last sentence|introductory wording|introductory part|' +
    'respectively|inclusive|et seq.|et seq|ff.|ff',
  measures:
    'hour|hours|day|days|working|week|weeks|month|months|year|years|%|percent|million|employees|other|more|' +
    'january|february|march|april|june|july|august|september|october|november|december',
  says: 'say|says|state|states|mean|means',
  acts: {
    regulation: 'regulation|regulations|reg',
    directive: 'directive|directives|dir',
    decision: 'decision',
    other:
      'act|code|law|treaty|convention|charter|constitution|statute|protocol|agreement|recommendation|' +
      'ordinance|order|decree|rule|rules|bill|by-law|guidelines',
  },
};

const FRENCH: Words = {
  language: 'fr',
  levels: {
    book: ['livre', 'livres'],
    part: ['partie'],
    title: ['titre', 'titres'],
    chapter: ['chapitre', 'chapitres'],
    annex: ['annexe'],
    recital: ['considérant|considerant', 'considérants|considerants'],
    subsection: ['sous-section'],
    paragraph: ['paragraphe', 'paragraphes'],
    subparagraph: ['alinéa|alinea|al', 'alinéas|alineas'],
    point: ['sous|lettre'],
    indent: ['tiret', 'tirets'],
    row: ['ligne', 'lignes'],
    definition: ['définition de'],
  },
  ordinals:
    'premier|première deuxième|seconde troisième quatrième cinquième sixième septième huitième neuvième dixième'.split(
      ' ',
    ),
  last: 'dernier|dernière',
  and: 'et/ou|et|ou|ainsi que',
  to: 'à',
  of: 'du|de|des',
  the: "le|la|les|l'",
  at: 'à|au|aux|du|de|des',
  this: 'présent|présente',
  that: 'ce|cet|cette|dudit|ledit|ladite|audit|même',
  thereof: 'de celui-ci|de celle-ci',
  asides: 'première phrase|deuxième phrase|seconde phrase|dernière phrase|respectivement|et suivants',
  measures: 'heures|jours|semaines|mois|ans',
  says: 'dit',
  acts: {
    regulation: 'règlement|reglement',
    decision: 'décision',
    other: 'loi|traité|charte|décret|ordonnance|protocole|accord|recommandation',
  },
};

const GERMAN: Words = {
  language: 'de',
  levels: {
    book: ['buch|buches'],
    part: ['teil'],
    title: ['titel|titels'],
    subtitle: ['untertitel'],
    chapter: ['kapitel'],
    subchapter: ['unterkapitel'],
    subdivision: ['unterabschnitt'],
    annex: ['anhang|anlage', 'anhänge'],
    recital: ['erwägungsgrund|erwg', 'erwägungsgründe'],
    article: ['artikel|artikels', 'artikeln'],
    section: ['abschnitt|abschnitts'],
    paragraph: ['absatz|absatzes|abs', 'absätze|absätzen'],
    subparagraph: ['unterabsatz|unterabs|uabs'],
    point: [
      'buchstabe|doppelbuchstabe|doppelbuchst|buchst|bst|lit|nummer|nr|ziffer|ziff',
      'buchstaben|nummern|nrn',
    ],
  },
  exact: 'abschnitt|abschnitts|nummer|nummern|nr|nrn',
  ordinals: [],
  last: 'letzter',
  and: 'und|oder|sowie',
  to: 'bis',
  of: 'der|des',
  the: 'die|den|dem',
  at: 'in|der',
  this: 'dieser|dieses',
  that: 'jener|genannten',
  thereof: 'ebenda',
  asides: 'f.|analog',
  measures: 'stunden|tage|tagen|wochen|monate|monaten|jahre|jahren',
  says: 'sagt',
  acts: {
    regulation: 'verordnung',
    directive: 'richtlinie',
    decision: 'beschluss',
    other: 'gesetz|gesetzes|gesetzbuch|gesetzbuchs|gesetzbuches',
  },
};

const RUSSIAN: Words = {
  language: 'ru',
  levels: {
    section: declined('раздел', 'пункт', 'разд'),
    subpart: declined('подраздел', 'пункт'),
    chapter: declined('глав', 'глава', 'гл'),
    subdivision: declined('параграф', 'пункт'),
    annex: declined('приложени', 'здание'),
    article: declined('стат', 'статья', 'ст'),
    paragraph: declined('пункт', 'пункт', 'п'),
    subparagraph: declined('част', 'часть', 'ч', 'абз', ...declined('абзац', 'абзац')),
    point: declined('подпункт', 'пункт', 'пп', 'подп', 'п.п'),
  },
  exact: declined('подпункт', 'пункт', 'пп', 'подп').join('|'),
  ordinals: [],
  last: 'последний',
  and: 'и|или|либо|и (или)|а также',
  to: 'по',
  of: 'из',
  the: '',
  at: 'в',
  this: 'настоящей|настоящего|настоящим|настоящем|настоящему|настоящая|настоящий',
  that: 'указанной|указанного|этой|этого|данной|данного',
  thereof: 'там же',
  asides: 'включительно',
  measures: 'часов|часа|дней|дня|рабочих|календарных|месяцев|месяца|лет|года|процентов',
  says: 'говорит',
  acts: {
    other: [
      ...['кодекс', 'закон', 'указ', 'приказ'].map((noun) => declined(noun, 'пункт')[0]),
      declined('конституци', 'конституция')[0],
      declined('конвенци', 'конституция')[0],
      declined('постановлени', 'здание')[0],
      'правил',
    ].join('|'),
  },
};

export const LANGUAGES = [ENGLISH, FRENCH, GERMAN, RUSSIAN];

export const ORDINALS = { en: ENGLISH.ordinals, fr: FRENCH.ordinals };
