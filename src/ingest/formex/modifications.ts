import { hasWords } from '../hierarchy/wording.js';
import type { AmendmentMarks, Marked } from '../numbering/line-writer.js';

const FIELDS = {
  ID: /\bID=["']([^"']*)/,
  IDREF: /\bIDREF=["']([^"']*)/,
  ACTION: /\bACTION=["']([^"']*)/,
  LEVEL: /(?<!\S)LEVEL=["']([^"']*)/,
  'ACTIVE.DOC': /\bACTIVE\.DOC=["']([^"']*)/,
};

interface Span {
  readonly id: string;
  /** The amendment that made the structure round this place, and the one that made its words. */
  readonly passage: string | undefined;
  readonly phrase: string | undefined;
  readonly deletedBy: string | undefined;
}

/** Follows a consolidation's instructions: `CLG.MDFO` opens a modified span, and `CLG.MDFC` closes it. */
export class Modifications implements AmendmentMarks {
  readonly #keyOf: (celex: string) => string;
  readonly #open: Span[] = [];
  readonly #covering = new Set<string>();

  constructor(keyOf: (celex: string) => string) {
    this.#keyOf = keyOf;
  }

  /** The amendment that deleted the words at this place. The file still holds them. */
  get deletedBy(): string | undefined {
    return this.#open.at(-1)?.deletedBy;
  }

  get openSpans(): number {
    return this.#open.length;
  }

  open(instruction: string): void {
    const outer = this.#open.at(-1);
    const key = this.#keyOf(fieldOf(instruction, 'ACTIVE.DOC'));
    const isPhrase = fieldOf(instruction, 'LEVEL') === 'TEXT';
    this.#open.push({
      id: fieldOf(instruction, 'ID'),
      passage: isPhrase ? outer?.passage : key,
      phrase: isPhrase ? key : undefined,
      deletedBy: outer?.deletedBy ?? (fieldOf(instruction, 'ACTION') === 'DELETED' ? key : undefined),
    });
  }

  /** Spans nest, so what was opened inside a span ends with it. */
  close(instruction: string): void {
    const opener = fieldOf(instruction, 'IDREF');
    const index = this.#open.findLastIndex(({ id }) => id === opener);
    if (index >= 0) this.#open.length = index;
  }

  /** Notes the amendments that cover the next words of the line. */
  cover(words: string): void {
    const span = this.#open.at(-1);
    if (!span || !hasWords(words)) return;
    for (const key of [span.passage, span.phrase]) if (key) this.#covering.add(key);
  }

  /** Notes an amendment of the line that covers none of its next words. */
  mark(key: string): void {
    this.#covering.add(key);
  }

  strip(text: string): Marked {
    if (this.#covering.size === 0) return { text, keys: [], deletions: [] };
    const keys = [...this.#covering];
    this.#covering.clear();
    return { text, keys, deletions: [] };
  }
}

function fieldOf(instruction: string, name: keyof typeof FIELDS): string {
  return FIELDS[name].exec(instruction)?.[1] ?? '';
}
