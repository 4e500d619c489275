import assert from 'node:assert';
import { cpSync, existsSync } from 'node:fs';
import { basename, join } from 'node:path';
import fc from 'fast-check';
import * as z from 'zod';
import { openContext } from '../../../src/cli/open-context.js';
import { findCitations, parseCitation } from '../../../src/law/citations/parse.js';
import { resolveCitation } from '../../../src/law/citations/resolve.js';
import { LexpinError } from '../../../src/law/errors.js';
import { Outline } from '../../../src/law/outline.js';
import { LOCAL_OPERATOR } from '../../../src/operations/caller.js';
import { loadOperations } from '../../../src/operations/registry.js';
import { run } from '../../../src/operations/run.js';
import { beekeeping } from '../../law/invented-act.js';
import { SAMPLES } from '../../operations/registry/samples.js';
import { wordsOf } from '../mutate/dictionary.js';
import { figureEdit, fromSchema, jsonEdit, valuesByName } from '../mutate/json.js';
import { mutated, textEdit, wordsIn } from '../mutate/text.js';
import { MORE_CALLS } from '../seeds/calls.js';
import { CITATIONS, DRAFTS } from '../seeds/prose.js';

/** What JavaScript prints for a value that was not meant to be text. No seed has these words. */
const MISPRINTED = /[ `]undefined[`.,]|\[object \w+\]|\[native code\]|Invalid Date|NaN-NaN/;

const as_of = '2026-09-01';

// A changed call can wake a watch, and then check it. With neither a resolver nor sockets, it can dial nothing.
const network = {
  retries: 0,
  resolve: () => Promise.reject(new Error('no network')),
  connector: () => (_target, done) => done(new Error('no network'), null),
};

let opening;
/** Calls operations as a server does, on a copy of the root. A refusal is thrown, and so is the cause of a fault. */
const door = ({ root, folder }) => (opening ??= openDoor(root, join(folder, 'root')));

async function openDoor(shared, root) {
  // Other tests write to the shared root's workspace meanwhile, and take its locks.
  const filter = (path) => !/^(?:workspace\.sqlite|\.|trust\.lock)/.test(basename(path));
  if (!existsSync(root)) cpSync(shared, root, { recursive: true, filter });
  let fault;
  const reporter = { tell: () => undefined, reportFault: (error) => (fault = error) };
  const context = { ...(await openContext({ root }, reporter)), network, today: () => as_of };
  const operations = await loadOperations();
  async function call(name, args, maxBytes?) {
    const operation = operations.find((each) => each.name === name);
    const given = JSON.parse(JSON.stringify(args));
    const { ok, document, text } = await run(operation, given, { ...LOCAL_OPERATOR, maxBytes }, context);
    assert(!MISPRINTED.test(text), text.slice(Math.max(0, text.search(MISPRINTED) - 150)));
    if (!ok)
      throw document.error.code === 'internal'
        ? fault
        : new LexpinError(document.error.code, document.error.message);
    assert(Buffer.byteLength(text) <= (maxBytes ?? Infinity), 'the answer is over its bound');
    return operation.output.parse(JSON.parse(text).data);
  }
  return { operations, call, library: context.library };
}

const SYNONYMS = {
  pack_id: ['package', 'pack_ids'],
  as_of: ['legalTime', 'since', 'from', 'to', 'due_date', 'due_before'],
  eid: ['unit', 'under', 'start'],
  source_watch_id: ['source_watch_ids'],
  atom_id: ['norm'],
};

async function everyOperation(where) {
  const { operations, call } = await door(where);
  const [seeds, answers] = [new Map(), []];
  for (const { name } of operations) {
    const { calls } = SAMPLES[name];
    seeds.set(name, [...(Array.isArray(calls) ? calls : await calls(call)), ...(MORE_CALLS[name] ?? [])]);
    // The answers hold the ids, names and days that lead somewhere.
    answers.push(await call(name, seeds.get(name)[0], 24_576));
  }
  const known = valuesByName([...seeds.values(), answers, { eid: CITATIONS }]);
  for (const [name, others] of Object.entries(SYNONYMS))
    for (const other of others) known.set(other, [...(known.get(other) ?? []), ...known.get(name)]);

  const calls = operations.map(({ name, input }) => {
    const generated = fromSchema(z.toJSONSchema(input, { io: 'input' }), known);
    const changed = mutated(seeds.get(name), jsonEdit(known, generated), 2);
    const args = fc.oneof({ weight: 1, arbitrary: generated }, { weight: 4, arbitrary: changed });
    const arbitrary = fc.tuple(fc.constant(name), args, fc.constantFrom(undefined, 8192, 24_576));
    return { arbitrary, weight: Object.keys(input.shape).length + 3 * seeds.get(name).length };
  });
  return { inputs: fc.oneof(...calls), attempt: (input) => call(...input) };
}

const reworded = (seeds, ...folders) =>
  mutated(seeds, textEdit([...wordsOf(...folders), ...wordsIn([...CITATIONS, ...DRAFTS])]));

async function citations(where) {
  const { acts } = (await door(where)).library;
  const outline = new Outline(beekeeping);
  return {
    inputs: reworded(CITATIONS, 'law/citations'),
    async attempt(text) {
      const found = findCitations(text, acts);
      for (const { start, end } of found)
        assert(start < end && end <= text.length, 'a span is outside the text');
      const all = [...found, parseCitation(text, acts)].filter(Boolean);
      for (const citation of all) resolveCitation(citation, outline);
      if (all.length === 0) throw new LexpinError('invalid_citation', 'No citation is left.');
    },
  };
}

async function drafts(where) {
  const { call } = await door(where);
  const seeds = [...DRAFTS, DRAFTS.join('\n\n'), CITATIONS.join(' says "a loss"; ')];
  return {
    inputs: reworded(seeds, 'claims', 'text'),
    attempt: (claim) => call('verify_claim', { claim, as_of }),
  };
}

/** The calls that count days and money, with figures at the ends of their ranges. */
async function figures(where) {
  const { call } = await door(where);
  const edit = fc.oneof(figureEdit, figureEdit, jsonEdit(valuesByName(MORE_CALLS)));
  const calls = Object.entries(MORE_CALLS).map(([name, seeds]) => ({
    weight: seeds.length,
    arbitrary: fc.tuple(fc.constant(name), mutated(seeds, edit, 2)),
  }));
  return { inputs: fc.oneof(...calls), attempt: (input) => call(...input) };
}

export const OPERATIONS = { citations, drafts, figures, operations: everyOperation };
