const DIVISIONS = [
  'book',
  'part',
  'subpart',
  'title',
  'subtitle',
  'chapter',
  'subchapter',
  'division',
  'subdivision',
] as const;
const SUBDIVISIONS = [
  'subsection',
  'paragraph',
  'subparagraph',
  'point',
  'indent',
  'row',
  'definition',
] as const;

/**
 * What a step is called. A `section` is a provision in some acts and a division in others. A `provision`
 * (`§ 12`) is an article or a section, a `rule` is a regulation or a rule of an instrument, and a `pinpoint` (`(f)`) is whatever bears that number.
 */
export type Level =
  | (typeof DIVISIONS)[number]
  | (typeof SUBDIVISIONS)[number]
  | 'annex'
  | 'recital'
  | 'article'
  | 'section'
  | 'provision'
  | 'rule'
  | 'comment'
  | 'form'
  | 'pinpoint'
  | 'eid';

export interface Step {
  readonly level: Level;
  /** The identifier, whole: `5a`, `240.10b-5`, `III`. It is empty for "the Annex". */
  readonly label: string;
  /** Counted and not numbered: "third paragraph". The label is then a number or `last`. */
  readonly ordinal?: true;
  /** Its word is never used loosely: `Nr. 1` is no Absatz, and `Abschnitt 4` is not § 4. */
  readonly exact?: true;
}

export interface CitedAct {
  readonly written: string;
  /** The acts that go by this name. None means that the act is not known: answer from no other. */
  readonly keys: string[];
}

export interface Citation {
  /** From the outermost unit inwards. */
  readonly steps: readonly Step[];
  readonly act: CitedAct | null;
}

export interface Span {
  readonly start: number;
  readonly end: number;
}

export function isDivision(level: Level): boolean {
  return DIVISIONS.some((division) => division === level);
}

/** Whether the level lies below a provision, so that by itself it says nothing of where in an act it is. */
export function isSubdivision(level: Level): boolean {
  return level === 'pinpoint' || SUBDIVISIONS.some((subdivision) => subdivision === level);
}
