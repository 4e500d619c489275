import * as z from 'zod';
import type { StoredUnit } from '../../release/corpus/stored-unit.js';
import type { Standing } from '../../release/time/standing.js';
import { nextSchema } from '../envelope/paging.js';
import { packLabel, packLabelSchema, packWarnings } from '../selection.js';
import { coverageNote } from './atoms/coverage-note.js';
import { decidedAtomSchema } from './atoms/decide.js';
import { atomFinder, atomsNote } from './atoms/unit-atoms.js';
import { definitionSchema, definitionsOf, MODIFIERS_NOTE, modifierSchema, modifiersOf } from './closure.js';
import { isLaw, matchOf, matchSchema, sentenceRound, textOf } from './match.js';
import type { Found } from './pinpoint.js';
import { editionWarnings, unitWarnings } from './unit-warnings.js';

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

export const describedUnitSchema = z.object({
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

export type DescribedUnit = z.infer<typeof describedUnitSchema>;

export function describeUnit(found: Found & { inferred: boolean }, day: string): DescribedUnit {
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
