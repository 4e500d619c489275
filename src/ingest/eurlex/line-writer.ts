import { fold, line, type Line, type Role } from '../numbering/line.js';
import type { Markers } from './markers.js';

/** Stands for a footnote's mark until the brackets round it, which may be outside its link, are known. */
const MARK = '\uE000';
const BRACKETED_MARK = / ?(?:\( ?\uE000 ?\)|\uE000)/g;
const STRAY_PUNCTUATION = /^[;.,:’”»"]+$/;

/** Gathers running text into lines, and joins a list item's label to its first line. */
export class LineWriter {
  lines: Line[] = [];
  role: Role = 'text';
  depth = 0;
  readonly #markers: Markers;
  #text = '';
  #footnotes: string[] = [];
  #hasPicture = false;
  #awaitingText: Line | undefined;

  constructor(markers: Markers) {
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

  endLine(): void {
    const [raw, footnotes, hasPicture] = [fold(this.#text), this.#footnotes, this.#hasPicture];
    this.#text = '';
    if (raw === '' && !hasPicture) return;
    [this.#footnotes, this.#hasPicture] = [[], false];
    const marked = this.#markers.strip(raw.replaceAll(BRACKETED_MARK, ''));
    const text = marked.text === raw ? raw : fold(marked.text).replaceAll(/ (?=[,.](?: |$))/g, '');
    const last = this.lines.at(-1);
    const { deletions } = marked;
    if (last && !hasPicture && (text === '' || STRAY_PUNCTUATION.test(text))) {
      last.text += text;
      last.deletions.push(...deletions);
      last.footnotes.push(...footnotes);
      return;
    }
    const keys = [...marked.keys, ...deletions];
    this.add(line({ role: this.role, text, keys, deletions, footnotes, hasPicture }));
  }

  add(next: Line): void {
    const item = this.#awaitingText;
    this.#awaitingText = undefined;
    if (item && next.role === 'text' && next.label === null) {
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

  /** Opens a list item whose label is what `writeLabel` writes. */
  openItem(writeLabel: () => void, boxed: boolean): void {
    const parts = this.aside(writeLabel);
    const item = line({
      role: this.role,
      label: fold(parts.map(({ text }) => text).join(' ')) || null,
      boxed,
      keys: parts.flatMap(({ keys }) => keys),
      footnotes: parts.flatMap(({ footnotes }) => footnotes),
    });
    if (item.label !== null) {
      this.add(item);
      this.#awaitingText = item;
    }
    if (boxed) this.depth += 1;
  }

  closeBox(): void {
    this.endLine();
    this.#awaitingText = undefined;
    this.depth -= 1;
  }

  /** The lines that `write` writes, kept out of the page's own. */
  aside(write: () => void): Line[] {
    this.endLine();
    const [outer, awaiting] = [this.lines, this.#awaitingText];
    const inner: Line[] = [];
    [this.lines, this.#awaitingText] = [inner, undefined];
    write();
    this.endLine();
    [this.lines, this.#awaitingText] = [outer, awaiting];
    return inner;
  }
}
