/** What the markup says that a line is. */
export type Role =
  | 'text'
  | 'row'
  | 'page_header'
  | 'title'
  | 'division'
  | 'article'
  | 'annex'
  /** The heading under a division's, an article's or an annex's number. */
  | 'heading'
  /** A heading inside an annex. */
  | 'group'
  | 'contents'
  | 'final';

/** One block of a document. A format is read into a flat list of these, which know nothing of its markup. */
export interface Line {
  role: Role;
  /** The list label as printed: `1.`, `(f)`, `—`. */
  label: string | null;
  text: string;
  /** How many list items enclose it in the markup. */
  depth: number;
  /** Whether the markup shows where its item ends: before the next line that is no deeper. */
  boxed: boolean;
  /** Whether it is another act's wording, which this act inserts. */
  quoted: boolean;
  /** Whether it is only the number of a provision that was deleted. */
  repealed: boolean;
  /** The amendments whose markers cover its words. */
  keys: string[];
  /** The amendments that removed text between it and the next line. */
  deletions: string[];
  /** The ids of the footnotes that it cites. */
  footnotes: string[];
  hasPicture: boolean;
  /** Words of its text that the source prints once for several rows. */
  repeated: string;
  /** Set where a decimal label, such as `1.1.`, numbers an item that was put in after `1.`, and no part of it. */
  isInserted?: boolean;
}

export function line(fields: Partial<Line>): Line {
  return {
    role: fields.role ?? 'text',
    label: fields.label ?? null,
    text: fields.text ?? '',
    depth: fields.depth ?? 0,
    boxed: fields.boxed ?? false,
    quoted: fields.quoted ?? false,
    repealed: fields.repealed ?? false,
    keys: fields.keys ?? [],
    deletions: fields.deletions ?? [],
    footnotes: fields.footnotes ?? [],
    hasPicture: fields.hasPicture ?? false,
    repeated: fields.repeated ?? '',
  };
}

export function printed({ label, text }: Line): string {
  return label === null ? text : `${label} ${text}`.trimEnd();
}

/** An amendment that numbers an article's first paragraph renumbers all that is in it: `lines` start at the article. */
export function markRenumbered(lines: readonly Line[], keys: readonly string[]): void {
  for (const current of lines) current.keys = [...current.keys, ...keys];
}
