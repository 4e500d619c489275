import * as z from 'zod';
import { LexpinError } from '../../law/errors.js';
import type { Library } from '../../release/library/library.js';
import type { ServedRelease } from '../../release/library/served-release.js';
import { opening, shrinking } from '../envelope/paging.js';
import * as field from '../fields.js';
import { defineOperation } from '../operation.js';
import { select } from '../selection.js';
import { briefAtoms } from './atoms/unit-atoms.js';
import { unquoted } from './closure.js';
import { type DescribedUnit, describedUnitSchema, describeUnit } from './describe-unit.js';
import { locate } from './locate.js';
import { reachOf } from './works.js';

const SUPPORT_ON_A_PAGE = 4;
const LONGEST_PAGE = 64_000;
const SHORTEST_PAGE = 500;

const askedSchema = z.strictObject({
  eid: field.name.describe('A citation (`Art. 6(1)(f) GDPR`) or an eId (`art_6__para_1`)'),
  as_of: field.asOf,
  pack_id: field.packId,
  work_iri: field.name.optional(),
  language: field.language,
  release: field.release,
  offset: field.offset.describe('Into a long text, from `next`'),
});

export const getUnit = defineOperation({
  name: 'get_unit',
  description:
    'The exact text of one provision on a date, with its status, versions, and what limits it. Use it when you have a citation.',
  toolset: 'regulation',
  scope: 'law:read',
  input: askedSchema,
  output: describedUnitSchema,
  offered: (library) => library.works.length > 0,
  handle(input, { library, today }) {
    const day = input.as_of ?? today();
    const { whole, from } = lookUp(library, input, day);
    const { eid, work_iri, language, release, text } = whole.unit;
    if (text && input.offset >= text.length) {
      throw new LexpinError(
        'invalid_arguments',
        `get_unit: \`offset\` is \`${input.offset}\`, but the text has ${text.length} characters.`,
      );
    }
    const rest = text?.slice(input.offset) ?? '';

    const page = (data: DescribedUnit, longest: number): DescribedUnit => {
      const part = opening(rest, longest);
      if (text === null || part.length === text.length) return data;
      const offset = input.offset + part.length;
      const next = { tool: 'get_unit', arguments: { eid, as_of: day, work_iri, language, release, offset } };
      return {
        ...data,
        unit: { ...data.unit, text: part, text_status: 'partial' },
        next: offset < text.length ? next : null,
      };
    };
    return {
      data: page(whole, Infinity),
      releases: [from],
      *smaller() {
        const atoms = briefAtoms(whole.atoms);
        for (const fewer of [atoms.length, ...shrinking(atoms.length, SUPPORT_ON_A_PAGE)])
          yield page({ ...whole, atoms: atoms.slice(0, fewer) }, Infinity);
        const most = Math.min(rest.length, LONGEST_PAGE);
        for (const kept of [SUPPORT_ON_A_PAGE, 1]) {
          const lean = withLessSupport(whole, kept);
          for (const longest of [most, ...shrinking(most, SHORTEST_PAGE)]) yield page(lean, longest);
        }
      },
    };
  },
});

interface LookedUp {
  readonly whole: DescribedUnit;
  readonly from: ServedRelease;
}

/** A library never changes, and callers ask for the same provisions again and again. What is kept must not be changed. */
const lookedUp = new WeakMap<Library, Map<string, LookedUp>>();
/** Enough for every unit of a large act. Then it starts again, which bounds the memory. */
const MOST_KEPT = 2048;
const LONGEST_KEPT = 8000;

function lookUp(library: Library, asked: z.output<typeof askedSchema>, day: string): LookedUp {
  const kept = lookedUp.get(library) ?? new Map<string, LookedUp>();
  const key = JSON.stringify({ ...asked, as_of: day, offset: undefined });
  const known = kept.get(key);
  if (known) return known;
  const reach = reachOf(library, select(library, asked), asked.work_iri);
  const found = locate(library, reach, { written: asked.eid, language: asked.language, day });
  const fresh = { whole: describeUnit(found, day), from: found.held.release };
  if (kept.size >= MOST_KEPT) kept.clear();
  if (fresh.whole.totals.text <= LONGEST_KEPT) lookedUp.set(library, kept.set(key, fresh));
  return fresh;
}

function withLessSupport(data: DescribedUnit, kept: number): DescribedUnit {
  return {
    ...data,
    unit: { ...data.unit, notes: undefined },
    modifiers: unquoted(data.modifiers),
    atoms: briefAtoms(data.atoms.slice(0, kept)),
    definitions: data.definitions.slice(0, kept),
    references: data.references.slice(0, kept),
  };
}
