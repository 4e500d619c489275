import assert from 'node:assert';
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { strToU8, zipSync } from 'fflate';
import { readSource } from '../../../src/ingest/read.js';
import { compilePack } from '../../../src/pack/compile/compile.js';
import { packsOfFiles } from '../../../src/pack/loose-pack.js';
import { looseFile } from '../../../src/pack/sources/loose-files.js';
import { typeset } from '../../ingest/pdf/typeset.js';
import { wordsOf } from '../mutate/dictionary.js';
import { jsonEdit, valuesByName } from '../mutate/json.js';
import { markupEdit } from '../mutate/markup.js';
import { byteEdit, mutated, pick, place, textEdit, wordsIn } from '../mutate/text.js';
import * as markup from '../seeds/markup.js';
import { ACTS, MARKDOWN, UNITS } from '../seeds/prose.js';
import { WORD_PARTS } from '../seeds/word.js';

/** All that `lexpin add FILE` does before it signs, since odd units fail later than the reader that made them. */
async function add(source) {
  const bytes = Buffer.from(source);
  const stated = await readSource(bytes);
  const seen = new Set([null]);
  for (const { eid, parent } of stated.units) {
    assert(seen.has(parent), 'a unit comes before its parent');
    assert(!seen.has(eid), 'two units have one eId');
    seen.add(eid);
  }
  const file = looseFile({ name: 'act', origin: 'act', stated }, bytes, {});
  for (const pack of packsOfFiles([file], {})) compilePack(pack);
}

/** One input in ten is also damaged below its format. */
const sometimesDamaged = (files) =>
  fc
    .tuple(files, fc.noBias(fc.nat(9)), byteEdit)
    .map(async ([file, die, damage]) => (die === 0 && (await file).length > 0 ? damage(await file) : file));

const reader = (files) => () => ({ inputs: sometimesDamaged(files()), attempt: add });

const ofMarkup = (seeds, ...folders) =>
  reader(() => mutated(seeds, markupEdit(seeds, wordsOf(...folders.map((folder) => `ingest/${folder}`)))));

const proseEdit = () => textEdit([...wordsOf('ingest/prose'), ...wordsIn([...ACTS, ...MARKDOWN])]);

function zips(parts, ...folders) {
  const edit = fc
    .tuple(place, markupEdit(Object.values(parts), wordsOf(...folders)))
    .map(([at, change]) => (files) => {
      const name = pick(Object.keys(files), at);
      return { ...files, [name]: change(files[name]) };
    });
  return fc.tuple(mutated([parts], edit), fc.constantFrom(0, 6)).map(([files, level]) => {
    const entries = Object.entries(files).map(([name, xml]) => [name, strToU8(xml)]);
    return zipSync(Object.fromEntries(entries), { level, mtime: '2031-01-01' });
  });
}

/** The lines of an act, some of them moved, resized or turned. */
function pdfs() {
  const stray = fc.record({
    line: place,
    x: fc.constantFrom(-50, 0, 20, 100, 300, 320, 590, 1e6),
    y: fc.constantFrom(-700, -12, -4, 0, 0, 4, 600, 1e6),
    size: fc.constantFrom(0, 0.01, 6, 10, 10, 18, 900, -10),
    font: fc.constantFrom('plain', 'bold'),
    angle: fc.constantFrom(0, 0, 0, 0, 45, 90, 180),
  });
  const acts = mutated([ACTS[0], ACTS[1], ACTS[3]], proseEdit());
  return fc.tuple(acts, fc.array(stray, { maxLength: 12 })).map(([act, strays]) =>
    typeset((pen) => {
      pen.pdf.setCreationDate(new Date(0));
      pen.pdf.setModificationDate(new Date(0));
      const lines = act.split('\n').slice(0, 300);
      for (const [index, line] of lines.entries()) {
        if (line.includes('\f') || (pen.y += 14) > 760) pen.turn();
        const own = strays.find((each) => each.line % lines.length === index);
        const { x = 72, y = 0, size, font, angle = 0 } = own ?? {};
        // The standard fonts have few other letters.
        const printable = line.slice(0, 300).replaceAll(/[^ -~§äüß‘’]/g, '');
        pen.at(x, pen.y + y, printable, { size, font, rotate: { type: 'degrees', angle } });
      }
    }),
  );
}

function jsonLines() {
  const edit = jsonEdit(valuesByName(UNITS));
  return mutated([UNITS], edit).map((units) => units.map((unit) => JSON.stringify(unit)).join('\n'));
}

const fixture = () => readFileSync('packs/fixreg/text/fixreg-2025-03-01.akn.xml', 'utf8');

export const READERS = {
  'akoma-ntoso': () => ofMarkup([...markup.AKOMA_NTOSO, fixture()], 'akoma-ntoso', 'hierarchy')(),
  clml: ofMarkup(markup.CLML, 'clml', 'hierarchy'),
  gii: ofMarkup(markup.GII, 'gii'),
  formex: ofMarkup(markup.FORMEX, 'formex', 'numbering'),
  uslm: ofMarkup(markup.USLM, 'uslm', 'federal'),
  cfr: ofMarkup([...markup.ECFR, ...markup.CFR], 'cfr', 'federal'),
  eurlex: ofMarkup(markup.EURLEX, 'eurlex', 'numbering', 'european-union'),
  jsonl: reader(jsonLines),
  markdown: reader(() => mutated(MARKDOWN, proseEdit(), 6)),
  text: reader(() => mutated(ACTS, proseEdit(), 6)),
  docx: reader(() => zips(WORD_PARTS, 'ingest/docx')),
  archive: reader(() => zips(markup.FORMEX_PACKAGE, 'ingest/formex', 'ingest/archive')),
  pdf: reader(pdfs),
};
