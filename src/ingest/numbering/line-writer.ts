import { raised } from '../raised.js';
import { fold } from '../spaces.js';
import { line, type Line, type Role } from './line.js';

/** Stands for a footnote's mark until the brackets round it, which may be outside its link, are known. */
const MARK = '\uE000';
const BRACKETED_MARK = / ?(?:\( ?\uE000 ?\)|\uE000)/g;
const STRAY_PUNCTUATION = /^[;.,:’”»"]+$/;

export interface Marked {
  readonly text: string;
  readonly keys: string[];
  readonly deletions: string[];
}

/** How a format shows which amendments cover the words that were written since it was last asked. */
export interface AmendmentMarks {
  strip(block: string): Marked;
}

/** Gathers running text into lines, and joins a list item's label to its first line. */
export class LineWriter {
  lines: Line[] = [];
  role: Role = 'text';
  depth = 0;
  quoted = false;
  readonly #markers: AmendmentMarks;
  #text = '';
  #footnotes: string[] = [];
  #hasPicture = false;
  #awaitingText: Line | undefined;

  constructor(markers: AmendmentMarks) {
    this.#markers = markers;
  }

  write(text: string): void {
    this.#text += text;
  }

  citeFootnote(id: string): void {
    this.#text += MARK;
    this.#footnotes.push(id);
  }

  showPicture(): void {
    this.#hasPicture = true;
  }

  get isMidLine(): boolean {
    return /\S/.test(this.#text);
  }

  endLine(): void {
    if (this.#text === '' && !this.#hasPicture) return;
    const raw = fold(this.#text);
    const footnotes = this.#footnotes;
    const hasPicture = this.#hasPicture;
    this.#text = '';
    if (raw === '' && !hasPicture) return;
    this.#footnotes = [];
    this.#hasPicture = false;
    const marked = this.#markers.strip(raw.includes(MARK) ? raw.replaceAll(BRACKETED_MARK, '') : raw);
    const text = marked.text === raw ? raw : fold(marked.text).replaceAll(/ (?=[,.](?: |$))/g, '');
    const last = this.lines.at(-1);
    const { deletions } = marked;
    if (last && !hasPicture && (text === '' || STRAY_PUNCTUATION.test(text))) {
      last.text += text;
      last.deletions.push(...deletions);
      last.footnotes.push(...footnotes);
      return;
    }
    const keys = marked.keys.concat(deletions);
    this.add(line({ role: this.role, text, keys, deletions, footnotes, hasPicture }));
  }

  add(next: Line): void {
    const item = this.#awaitingText;
    next.quoted = this.quoted;
    this.#awaitingText = undefined;
    if (item?.quoted === next.quoted && next.role === 'text' && next.label === null) {
      item.text = next.text;
      item.hasPicture = next.hasPicture;
      item.keys.push(...next.keys);
      item.deletions.push(...next.deletions);
      item.footnotes = item.footnotes.concat(next.footnotes);
    } else {
      next.depth = this.depth;
      this.lines.push(next);
    }
  }

  /** An empty row leaves only its marks of deletion. */
  addRow(row: Line): void {
    if (row.text !== '' || row.hasPicture) this.add(row);
    else this.lines.at(-1)?.deletions.push(...row.deletions);
  }

  /** Opens a list item whose label is what `writeLabel` writes. */
  openItem(writeLabel: () => void, boxed: boolean): void {
    const parts = this.aside(writeLabel);
    const item = line({ role: this.role, boxed });
    for (const { text, keys, footnotes } of parts) {
      if (text !== '') item.label = item.label === null ? text : `${item.label} ${text}`;
      item.keys.push(...keys);
      for (const id of footnotes) item.footnotes.push(id);
    }
    if (item.label !== null) {
      this.add(item);
      this.#awaitingText = item;
    }
    if (boxed) this.depth += 1;
  }

  endItem(): void {
    this.endLine();
    this.#awaitingText = undefined;
  }

  closeBox(): void {
    this.endItem();
    this.depth -= 1;
  }

  /** As `aside`, in the middle of a line, which then goes on. */
  interject(write: () => void): Line[] {
    const [text, footnotes, hasPicture] = [this.#text, this.#footnotes, this.#hasPicture];
    [this.#text, this.#footnotes, this.#hasPicture] = ['', [], false];
    const inner = this.aside(write);
    [this.#text, this.#footnotes, this.#hasPicture] = [text, footnotes, hasPicture];
    return inner;
  }

  /** The lines that `write` writes, kept out of the page's own. */
  aside(write: () => void): Line[] {
    this.endLine();
    const outer = this.lines;
    const awaiting = this.#awaitingText;
    const inner: Line[] = [];
    this.lines = inner;
    this.#awaitingText = undefined;
    write();
    this.endLine();
    this.lines = outer;
    this.#awaitingText = awaiting;
    return inner;
  }
}

/** Raised text in raised digits, if it is a number. Plain digits would turn ten to the power of 25 into 1025. */
export function exponentOf(text: string): string | undefined {
  const number = /^[-−–]?\d+$/.exec(text.trim())?.[0];
  return number && raised(number.replace(/^\D/, '⁻'));
}
