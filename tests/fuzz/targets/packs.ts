import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { parse } from 'yaml';
import { compilePack } from '../../../src/pack/compile/compile.js';
import { loadPack } from '../../../src/pack/load.js';
import { wordsOf } from '../mutate/dictionary.js';
import { jsonEdit, valuesByName } from '../mutate/json.js';
import { mutated, pick, place, textEdit, wordsIn } from '../mutate/text.js';

/** Builds a copy of a bundled pack with one file changed. The build runs the pack's own tests, and has no way to fetch. */
function changing(id, names, changed) {
  return ({ folder: scratch, name: target }) => {
    const folder = join(scratch, target, id);
    cpSync(join('packs', id), folder, { recursive: true });
    const files = new Map(names.map((name) => [name, readFileSync(join(folder, name), 'utf8')]));
    const all = [...files.values()];
    return {
      inputs: fc.oneof(...names.map((name) => fc.tuple(fc.constant(name), changed(files.get(name), all)))),
      async attempt([name, text]) {
        for (const [own, was] of files) writeFileSync(join(folder, own), own === name ? text : was);
        compilePack(await loadPack(folder, { bundled: 'packs' }));
      },
    };
  };
}

/** Changes the values of a YAML file and not its layout, since the YAML parser is not ours. */
function yamlValues(text, all) {
  const edit = jsonEdit(valuesByName(all.map((each) => parse(each))));
  return mutated([parse(text)], edit, 2).map((value) => JSON.stringify(value));
}

const SIGNS = [
  ...'( ) { } | ? , ^ $ ='.split(' '),
  '~',
  '~2',
  '~~12',
  ')+12',
  '>*3',
  '<children>',
  '<refusal>',
  '<number>',
  ' ',
];

/** Adds a changed copy of a phrase, and leaves the others to match the examples of the pack. */
function phrases(text) {
  const edit = textEdit([...SIGNS, ...SIGNS, ...SIGNS, ...wordsIn([text]).slice(0, 60)]);
  return fc.tuple(place, fc.array(edit, { minLength: 1, maxLength: 3 })).map(([at, edits]) => {
    const file = parse(text);
    const lists = [
      ...Object.values(file.sets ?? {}),
      ...(file.rules ?? []).flatMap(({ patterns, unless }) => [patterns, unless]),
    ].filter(Boolean);
    const list = pick(lists, at);
    list.push(edits.reduce((phrase, change) => change(phrase), pick(list, at >> 8)));
    return JSON.stringify(file);
  });
}

const SCREENING = ['base', 'rules', 'elements'].map((name) => `screening/${name}.yaml`);

export const PACKS = {
  law: changing('fixreg', ['incidents.law', 'enforcement.law', 'safeguards.law'], (text, all) =>
    mutated([text], textEdit([...wordsIn(all), ...wordsOf('rules/syntax')]), 2),
  ),
  recipe: changing('fixreg', ['pack.yaml', 'periods.yaml', 'calendars/XX.yaml'], yamlValues),
  phrases: changing('sample-listing', SCREENING.slice(0, 2), phrases),
  screening: changing('sample-listing', SCREENING, yamlValues),
};
