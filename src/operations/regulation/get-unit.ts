import * as z from 'zod';
import { LexpinError } from '../../law/errors.js';
import type { StoredUnit } from '../../release/corpus/stored-unit.js';
import type { Standing } from '../../release/time/standing.js';
import { nextSchema, opening, shrinking } from '../envelope/paging.js';
import * as field from '../fields.js';
import { defineOperation } from '../operation.js';
import { packLabel, packLabelSchema, packWarnings, select } from '../selection.js';
import { coverageNote } from './atoms/coverage-note.js';
import { decidedAtomSchema } from './atoms/decide.js';
import { atomFinder, atomsNote, briefAtoms } from './atoms/unit-atoms.js';
import {
  definitionSchema,
  definitionsOf,
  MODIFIERS_NOTE,
  modifierSchema,
  modifiersOf,
  unquoted,
} from './closure.js';
import { locate } from './locate.js';
import { isLaw, matchOf, matchSchema, sentenceRound, textOf } from './match.js';
import type { Found } from './pinpoint.js';
import { editionWarnings, unitWarnings } from './unit-warnings.js';
import { reachOf } from './works.js';

const validity = {
  valid_from: z.string().nullable(),
  valid_to: z.string().nullable(),
  sha256: z.string().nullable(),
};

const unitSchema = matchSchema.extend({
  ...validity,
  application: z
    .array(
      z.object({
        from: z.string(),
        scope: z.string().nullable(),
        basis: z.string(),
        parts: z.array(z.string()).readonly().optional(),
      }),
    )
    .readonly(),
  notes: z.array(z.string()).readonly().optional().describe("The publisher's notes, which are not law"),
});

const versionSchema = z.object({ ...validity, edition: z.string().nullable(), basis: z.string().nullable() });
const referenceSchema = z.object({
  written: z.string(),
  eid: z.string().nullable(),
  act: z.string().nullable(),
});

const output = z.object({
  as_of: z.string(),
  unit: unitSchema,
  lead_in: z.string().nullable(),
  closing: z.string().nullable(),
  versions: z.array(versionSchema),
  modifiers: z.array(modifierSchema),
  modifiers_note: z.string(),
  atoms: z.array(decidedAtomSchema),
  atoms_note: z.string().optional(),
  definitions: z.array(definitionSchema),
  references: z.array(referenceSchema),
  totals: z.object({
    text: z.number(),
    atoms: z.number(),
    modifiers: z.number(),
    definitions: z.number(),
    references: z.number(),
  }),
  packs: z.array(packLabelSchema),
  warnings: z.array(z.string()),
  next: nextSchema.nullable(),
});

type Data = z.infer<typeof output>;

const SUPPORT_ON_A_PAGE = 4;
const LONGEST_PAGE = 64_000;
const SHORTEST_PAGE = 500;

export const getUnit = defineOperation({
  name: 'get_unit',
  description:
    'The exact text of one provision on a date, with its status, versions, and what limits it. Use it when you have a citation.',
  toolset: 'regulation',
  scope: 'law:read',
  input: z.strictObject({
    eid: field.name.describe('A citation (`Art. 6(1)(f) GDPR`) or an eId (`art_6__para_1`)'),
    as_of: field.asOf,
    pack_id: field.packId,
    work_iri: field.name.optional(),
    language: field.language,
    release: field.release,
    offset: field.offset.describe('Into a long text, from `next`'),
  }),
  output,
  offered: (library) => library.works.length > 0,
  handle(input, { library, today }) {
    const day = input.as_of ?? today();
    const reach = reachOf(library, select(library, input), input.work_iri);
    const found = locate(library, reach, { written: input.eid, language: input.language, day });
    const whole = describe(found, day);
    const { eid, work_iri, language, release, text } = whole.unit;
    if (text && input.offset >= text.length) {
      throw new LexpinError(
        'invalid_arguments',
        `get_unit: \`offset\` is \`${input.offset}\`, but the text has ${text.length} characters.`,
      );
    }
    const rest = text?.slice(input.offset) ?? '';

    const page = (data: Data, longest: number): Data => {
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
      releases: [found.held.release],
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

function describe(found: Found & { inferred: boolean }, day: string): Data {
  const { unit, version } = found.standing;
  const subtree = textOf(found).subtreeOf(unit);
  const match = matchOf(found, subtree);
  const [modifiers, definitions] = [modifiersOf(found, subtree), definitionsOf(found, subtree, false)];
  const atoms = atomFinder(undefined, day)(found, subtree);
  const references = isLaw(found) ? referencesIn(subtree) : [];
  const inferred = found.inferred
    ? [`No act was named; of those served, only ${found.standing.edition.short_title} has this unit.`]
    : [];
  return {
    as_of: day,
    unit: {
      ...match,
      valid_from: version?.from ?? null,
      valid_to: version?.to ?? null,
      sha256: (isLaw(found) && unit.sha256) || null,
      application: unit.details.application ?? [],
      notes: unit.details.notes,
    },
    ...sentenceRound(found),
    versions: versionsOf(found.standing),
    modifiers,
    modifiers_note: MODIFIERS_NOTE,
    atoms,
    atoms_note:
      [coverageNote(found, subtree), atomsNote([found.held.release])].filter(Boolean).join(' ') || undefined,
    definitions,
    references,
    totals: {
      text: match.text?.length ?? 0,
      atoms: atoms.length,
      modifiers: modifiers.length,
      definitions: definitions.length,
      references: references.length,
    },
    packs: [packLabel(found.held.release)],
    warnings: [
      ...inferred,
      ...unitWarnings(found, day),
      ...editionWarnings(found, day),
      ...packWarnings([found.held.release], day),
    ],
    next: null,
  };
}

function versionsOf(standing: Standing): z.infer<typeof versionSchema>[] {
  return standing.versions.map(({ from, to, basis, editions }) => ({
    valid_from: from,
    valid_to: to,
    // A version can span editions that differ editorially; its digest is that of the one that answers.
    sha256: (editions.find(({ edition }) => edition === standing.edition) ?? editions[0]).unit.sha256 || null,
    edition: editions[0].edition.date,
    basis: basis.map(({ name }) => name).join('; ') || null,
  }));
}

function referencesIn(subtree: readonly StoredUnit[]): z.infer<typeof referenceSchema>[] {
  const inside = new Set<string | null>(subtree.map((unit) => unit.eid));
  const outward = subtree
    .flatMap((unit) => unit.details.references ?? [])
    .filter(({ eid }) => !inside.has(eid));
  return [
    ...new Map(outward.map(({ written, eid, act }) => [eid ?? written, { written, eid, act }])).values(),
  ];
}

function withLessSupport(data: Data, kept: number): Data {
  return {
    ...data,
    unit: { ...data.unit, notes: undefined },
    modifiers: unquoted(data.modifiers),
    atoms: briefAtoms(data.atoms.slice(0, kept)),
    definitions: data.definitions.slice(0, kept),
    references: data.references.slice(0, kept),
  };
}
