import type { IsoDate } from '../../law/dates.js';
import type { Amendment } from '../../law/unit.js';
import { LONGEST_SHARED_NOTE, tidy, type Wording } from '../hierarchy/wording.js';
import { isoDate } from '../dates.js';
import type { Draft } from '../draft.js';
import type { Ledger } from '../ledger.js';
import { elementsOf, type XmlElement, type XmlNode } from '../xml/tree.js';

export const NOTE_LISTS = new Set(['Commentaries', 'Footnotes', 'MarginNotes']);

/** `(31.12.2020)`, `(19.6.2025 for specified purposes, …)`, `(E.W.) (1.4.2013)`. */
const DAY = /(?<![\d.])(\d{1,2})\.(\d{1,2})\.(\d{4})\b/;
const PARTLY = /(?:specified|certain) purposes/;
const WHOLLY =
  /(?<![\d.])[\d.]{8,10} (?:in ?so ?far as not already in force|otherwise)|otherwise [\d.]{8,10}/;

interface Start {
  readonly day: IsoDate;
  readonly isPartial: boolean;
}

interface Note {
  readonly text: string;
  readonly amendment: Amendment | null;
}

/** The commentaries, footnotes and margin notes, which the file keeps apart from the words that call them. */
export class Notes {
  readonly #notes = new Map<string, Note>();
  readonly #texts: string[] = [];
  readonly #amendments = new Map<string, Amendment>();

  /** By a note's text: the warning that its amendment was only partly in force on the file's date. */
  readonly #cautions = new Map<string, string>();

  constructor(root: XmlElement, date: IsoDate | null) {
    const lists = elementsOf(root).filter(({ name }) => NOTE_LISTS.has(name));
    for (const element of lists.flatMap((list) => elementsOf(list))) {
      const text = tidy(plainText(element));
      const change = text.slice(0, byIn(text)).trim();
      const amendment =
        element.attributes.Type === 'F' ? amendmentIn(element, text, startOf(change, date)) : null;
      if (amendment && startOf(change, date)?.isPartial)
        this.#cautions.set(text, `These words may be in force for some purposes only: ${change}.`);
      this.#texts.push(text);
      this.#notes.set(element.attributes.id ?? '', { text, amendment });
    }
  }

  /** The amendments that the text calls, in the order in which they took effect. */
  get amendments(): Amendment[] {
    const order = ({ effective = '', key }: Amendment): string => effective + key;
    return [...this.#amendments.values()].toSorted((a, b) => (order(a) < order(b) ? -1 : 1));
  }

  call(id: string, wording: Wording): void {
    const note = this.#notes.get(id);
    if (!note) return;
    const { text, amendment } = note;
    if (text && wording.notes.at(-1) !== text) wording.notes.push(text);
    if (text.length > LONGEST_SHARED_NOTE) this.#notes.set(id, { text: '', amendment });
    if (!amendment) return;
    wording.amendedBy.push(amendment.key);
    if (!this.#amendments.has(amendment.key)) this.#amendments.set(amendment.key, amendment);
  }

  /** Leaves each unit one copy of a note, and accounts for the notes that several units share or none has. */
  settle(units: readonly Draft[], ledger: Ledger): void {
    const uses = new Map(this.#texts.map((text) => [text, 0]));
    for (const unit of units) {
      if (unit.notes.length > 1) unit.notes = [...new Set(unit.notes)];
      for (const text of unit.notes) {
        const before = uses.get(text);
        if (before === undefined) continue;
        if (before > 0) ledger.add(text);
        uses.set(text, before + 1);
        const caution = this.#cautions.get(text);
        if (caution) unit.warnings.push(caution);
      }
    }
    for (const text of this.#texts) {
      if (!uses.get(text)) ledger.discard('note_on_no_provision', text);
      uses.delete(text);
    }
  }
}

/** A note on a textual amendment says what changed and when, then `by` and the amending act. */
function amendmentIn(note: XmlElement, text: string, start: Start | null): Amendment | null {
  const by = byIn(text);
  const citation = citationsIn(note).find((cited) => text.includes(tidy(plainText(cited)), by));
  if (!citation) return null;
  const { URI = '', Class = '', Year = '', Number = '', Title } = citation.attributes;
  const printed = tidy(plainText(citation));
  const act = Title && !printed.includes(Title) ? `${Title} (${printed})` : printed;
  const work = /\/id\/([^/]+\/[^/]+\/[^/]+)/.exec(URI)?.[1] ?? `${Class}/${Year}/${Number}`;
  if (!start) return { key: work, kind: 'amendment', name: act, date: null };
  // An act commences in stages, and each stage explains other differences between editions.
  const [mark, purposes] = start.isPartial ? ['p', ' for some purposes'] : ['', ''];
  const name = `${act}, from ${start.day}${purposes}`;
  return { key: `${work}@${start.day}${mark}`, kind: 'amendment', name, date: null, effective: start.day };
}

function byIn(text: string): number {
  return Math.max(text.search(/\bby\b/), 0);
}

/** The publisher shows an amendment as soon as it is in force for any purpose, such as making regulations. */
function startOf(change: string, date: IsoDate | null): Start | null {
  const wholly = firstDay(WHOLLY.exec(change)?.[0] ?? '');
  if (wholly !== null && (date === null || wholly <= date)) return { day: wholly, isPartial: false };
  const day = firstDay(change);
  return day === null ? null : { day, isPartial: PARTLY.test(change) };
}

function firstDay(words: string): IsoDate | null {
  const [, day, month, year] = DAY.exec(words) ?? [];
  return isoDate(year, month, day);
}

function citationsIn(element: XmlElement): XmlElement[] {
  return element.name === 'Citation' ? [element] : elementsOf(element).flatMap(citationsIn);
}

function plainText(node: XmlNode): string {
  if (typeof node === 'string') return node;
  let text = '';
  for (const child of node.children) text += plainText(child);
  return node.name === 'Text' || node.name === 'td' ? `${text} ` : text;
}
