import type { Unit } from '../law/unit.js';
import { analyserFor } from '../text/analyser.js';
import { askingIn, askingTerm } from './asking.js';
import { definitionsIn } from './definitions.js';
import { ROLE, writeHeader } from './header.js';
import { familiesOf } from './kin.js';
import { conceptTerm, Phrasebook } from './phrasebook.js';
import { FIELDS, HEADING, placeOf, PostingsWriter, SUMMARY, TEXT } from './postings.js';
import { compileSynonyms, type Vocabulary } from './vocabulary.js';

export interface StoredIndex {
  readonly header: Uint8Array;
  readonly postings: ReadonlyMap<string, Uint8Array>;
}

interface Edition {
  readonly language: string;
  readonly units: readonly Unit[];
  readonly vocabulary: Vocabulary;
}

/** Indexes one edition. The same input gives the same bytes. `onProgress` hears how many units are done. */
export function buildIndex(input: Edition, onProgress?: (done: number) => void): StoredIndex {
  const { language, units, vocabulary } = input;
  const analyse = analyserFor(language);
  const summaries = new Map(Object.entries(vocabulary.summaries));
  const synonyms = compileSynonyms(vocabulary.synonyms, analyse);
  const phrasebook = new Phrasebook(synonyms);
  const writers = new Map<string, PostingsWriter>();
  const lengths = new Int32Array(units.length * FIELDS);

  function post(term: string, passage: number, place: number): void {
    let writer = writers.get(term);
    if (!writer) writers.set(term, (writer = new PostingsWriter()));
    writer.add(passage, place);
  }

  function enter(position: number, field: number, text: string): void {
    if (text === '') return;
    const passage = position * FIELDS + field;
    const tokens = analyse(text);
    for (const { stem, stop, ending } of tokens) {
      if (!stop) post(stem, passage, placeOf(lengths[passage]!++, ending));
    }
    for (const term of definitionsIn(text, analyse)) post(term, passage, placeOf(0, 0));
    if (field === SUMMARY) {
      for (const { stems } of askingIn(tokens, language).answers)
        post(askingTerm(stems), passage, placeOf(0, 0));
    }
    // In the act's own text a lay word may mean something else; in a summary it means what the author listed.
    for (const { legal, lay, offset } of phrasebook.mentionsIn(tokens)) {
      if (!lay || field === SUMMARY) post(conceptTerm(legal), passage, placeOf(offset, 0));
    }
  }

  units.forEach((unit, position) => {
    if (unit.status !== 'repealed') {
      enter(position, TEXT, `${unit.text}\n${unit.closing_text}`);
      enter(position, HEADING, unit.heading ?? '');
      enter(position, SUMMARY, summaries.get(unit.eid) ?? '');
    }
    onProgress?.(position + 1);
  });

  const roles = Int32Array.from(units, (unit) =>
    roleOf(unit, unit.heading !== null || summaries.has(unit.eid)),
  );
  const postings = familiesOf(writers.keys());
  for (const [term, writer] of writers) postings.set(term, writer.finish());
  return { header: writeHeader({ language, synonyms, roles, parents: parentsOf(units), lengths }), postings };
}

function roleOf({ kind, num, parent, status, text }: Unit, described: boolean): number {
  if (status === 'repealed') return ROLE.unindexed;
  if (kind === 'division' || kind === 'recital') return ROLE[kind];
  // A list of passages may group them under a bare name, such as that of their document.
  if (kind === 'paragraph' && parent === null && num === null && text === '' && !described)
    return ROLE.division;
  return kind === 'paragraph' ? ROLE.part : ROLE.provision;
}

function parentsOf(units: readonly Unit[]): Int32Array {
  const positions = new Map<string | null, number>();
  return Int32Array.from(units, (unit, position) => {
    const parent = positions.get(unit.parent) ?? -1;
    positions.set(unit.eid, position);
    return parent;
  });
}
