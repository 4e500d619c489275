import { LexpinError } from '../../law/errors.js';
import type { Ledger } from '../ledger.js';
import { endsClause, opensWithLabel, runsOn } from '../line-ends.js';
import type { Block } from '../prose/block.js';
import { fold } from '../spaces.js';
import { allText, childAt, elementsOf, type XmlElement } from '../xml/tree.js';
import { counterFor } from './numbering.js';
import { attribute, type Parts, property } from './parts.js';
import { discardUnshown, losesItsEnd, type OpenFields, wordingOf } from './runs.js';
import { formatsOf } from './styles.js';

const CONTENTS_STYLE = /^(?:toc ?(?:\d|heading)|contents (?:\d|heading)|table of figures)$/;
const LONGEST_BOLD_HEADING = 150;
/** A heading that is only bold ranks below every heading style. */
const BOLD_HEADING = 9;

/** The paragraphs and table rows of a document as Word shows them, each with its number and its notes. */
export function blocksOf(parts: Parts, ledger: Ledger): Block[] {
  const formatOf = formatsOf(parts.styles);
  const count = counterFor(parts);
  const fields: OpenFields = [];
  const uncalled = new Map(
    [...elementsOf(parts.footnotes), ...elementsOf(parts.endnotes)].map((note) => [
      `${note.name}Reference ${attribute(note, 'id')}`,
      note,
    ]),
  );

  function blocksIn(container: XmlElement): Block[] {
    let carried: XmlElement[] = [];
    return elementsOf(container).flatMap((element, at, all) => {
      if (discardUnshown(element, ledger)) return [];
      if (element.name === 'altChunk') throw embeddedFile();
      if (element.name === 'tr') return row(element);
      if (isContentsControl(element)) return discarded('table_of_contents', allText(element));
      if (element.name !== 'p') return blocksIn(element);
      if (losesItsEnd(element) && all[at + 1]?.name === 'p') {
        carried.push(element);
        return [];
      }
      const whole = { ...element, children: [...carried, ...element.children] };
      carried = [];
      return paragraph(whole);
    });
  }

  function paragraph(element: XmlElement): Block[] {
    const format = formatOf(element);
    const { text, hasPlainType, isContents, noteCalls, textBoxes } = wordingOf(element, fields, ledger);
    const boxed = textBoxes.flatMap(blocksIn);
    if (isContents || CONTENTS_STYLE.test(format.styleName))
      return [...discarded('table_of_contents', text), ...boxed];
    const number = losesItsEnd(element) && !text.trim() ? undefined : count(format);
    const notes = noteCalls.flatMap(noteOf);
    // An empty paragraph uses up its number, which is of use only where it names a provision: `Article 3`.
    const label = text.trim() || /\p{L}{3}|§/u.test(number?.label ?? '') ? (number?.label ?? '') : '';
    ledger.add(label);
    const shown = `${label} ${text}`.trim();
    if (!shown && notes.length === 0) return boxed;

    const isBold =
      !hasPlainType && /\p{L}/u.test(text) && shown.length < LONGEST_BOLD_HEADING && !endsClause(shown);
    const heading =
      format.styleName === 'title' ? 1 : (format.heading ?? (isBold ? BOLD_HEADING : undefined));
    const [first = '', ...others] = heading ? [fold(shown)] : linesOf(shown);
    const opening = {
      text: first,
      ...(heading && { heading }),
      ...(label && number && { depth: number.depth }),
    };
    return [
      { ...opening, ...(notes.length > 0 && { notes }) },
      ...others.map((line) => ({ text: line })),
      ...boxed,
    ];
  }

  function row(element: XmlElement): Block[] {
    if (childAt(element, 'trPr', 'del')) return discarded('tracked_deletion', allText(element));
    const contents = cellsIn(element).map(blocksIn);
    const [first = [], second, ...others] = contents.filter((blocks) => blocks.length > 0);
    // A table also frames a text, or sets a label beside it.
    if (contents.length === 1 || first.length === 0) return first;
    const label = textOf(first);
    if (
      second?.[0] &&
      others.length === 0 &&
      !label.includes(' ') &&
      opensWithLabel(label) &&
      !second[0].cells
    )
      return [
        { ...second[0], text: `${label} ${second[0].text}`, ...notesOf([...first, second[0]]) },
        ...second.slice(1),
      ];
    return [{ text: '', cells: contents.map(textOf), ...notesOf(contents.flat()) }];
  }

  function noteOf(call: XmlElement): string[] {
    const key = `${call.name} ${attribute(call, 'id')}`;
    const note = uncalled.get(key);
    uncalled.delete(key);
    const blocks = note ? blocksIn(note) : [];
    return [textOf(blocks), ...blocks.flatMap(({ notes = [] }) => notes)].filter(Boolean);
  }

  function discarded(kind: string, text: string): never[] {
    ledger.discard(kind, text);
    return [];
  }

  const blocks = blocksIn(parts.body);
  for (const note of uncalled.values()) ledger.discard('uncalled_note', allText(note));
  return blocks;
}

function isContentsControl(element: XmlElement): boolean {
  return property(element, 'sdtPr', 'docPartObj', 'docPartGallery') === 'Table of Contents';
}

/** A content control or a tracked change may wrap a cell. */
function cellsIn(element: XmlElement): XmlElement[] {
  return elementsOf(element).flatMap((child) => (child.name === 'tc' ? [child] : cellsIn(child)));
}

function textOf(blocks: readonly Block[]): string {
  return blocks.map(({ text, cells }) => cells?.join(' ') ?? text).join(' ');
}

function notesOf(blocks: readonly Block[]): Pick<Block, 'notes'> {
  const notes = blocks.flatMap((block) => block.notes ?? []);
  return notes.length > 0 ? { notes } : {};
}

/** Authors break a line by hand to begin a paragraph, or only to shape one. */
function linesOf(text: string): string[] {
  const lines = text.split('\n').map(fold).filter(Boolean);
  const joints = lines.map((line, at) => (at > 0 && runsOn(lines[at - 1]!, line) ? ` ${line}` : `\n${line}`));
  return joints.join('').trim().split('\n');
}

function embeddedFile(): LexpinError {
  return new LexpinError('text_lost', 'The Word document embeds another file, whose text would be lost.', {
    hint: 'Open it in Word and save it again, which merges that text into the document.',
  });
}
