import type { UnitKind } from '../../law/unit.js';
import type { Cite } from '../../rules/program/program.js';
import { workCited } from '../recipe/names.js';
import type { Pack } from '../recipe/pack.js';
import type { EditionRecipe, WorkRecipe } from '../recipe/recipe.js';
import { type EditionSource, editionsOf } from './edition-source.js';
import type { SkeletonUnit } from './skeleton.js';

/** By the element that opens a step of an eId: the unit's kind, and its printed number with `#` for the label. */
const ELEMENTS = new Map<string, readonly [UnitKind, string | null]>([
  ['book', ['division', 'Book #']],
  ['part', ['division', 'Part #']],
  ['title', ['division', 'Title #']],
  ['chp', ['division', 'Chapter #']],
  ['annex', ['annex', 'Annex #']],
  ['rec', ['recital', '(#)']],
  ['art', ['article', 'Article #']],
  ['sec', ['section', 'Section #']],
  ['subsec', ['paragraph', '(#)']],
  ['para', ['paragraph', '#.']],
  ['point', ['paragraph', '(#)']],
  ['subpara', ['paragraph', null]],
  ['indent', ['paragraph', null]],
  ['row', ['paragraph', null]],
  ['def', ['paragraph', null]],
]);
const STEP = /^([a-z]+)_([\p{L}\p{N}][\p{L}\p{N}.-]*)$/u;
const ORDER = [
  'rec',
  'book',
  'part',
  'title',
  'chp',
  'art',
  'sec',
  'subsec',
  'para',
  'point',
  'indent',
  'subpara',
];

/** The editions that have no source. Summaries name no act, so they count for the first principal one. */
export function citedOnlySources({ recipe, vocabulary }: Pack, cites: readonly Cite[]): EditionSource[] {
  const summarised = Object.values(vocabulary).flatMap(({ summaries }) => Object.keys(summaries));
  return editionsOf(recipe)
    .filter(({ edition }) => edition.cited_only)
    .map(({ work, edition }) => {
      const eids = [
        ...cites.filter(({ act }) => workCited(recipe, act) === work).map(({ eid }) => eid),
        ...(work === recipe.works.find(({ role }) => role === 'principal') ? summarised : []),
        ...work.application.flatMap(({ basis, units = [] }) => [basis, ...units]),
        ...(work.in_force ? [work.in_force.basis] : []),
      ];
      return citedOnlySource(work, edition, eids);
    });
}

/** Its units are those named and their ancestors. A malformed eId gives none, and is then refused as no unit. */
function citedOnlySource(work: WorkRecipe, edition: EditionRecipe, eids: readonly string[]): EditionSource {
  const lineages = eids.map((eid) => lineageOf(eid, edition.language));
  const units = [...new Map(lineages.flat().map((unit) => [sortKey(unit.eid), unit]))]
    .toSorted(([first], [second]) => (first < second ? -1 : 1))
    .map(([, unit]) => unit);
  const skeleton = { consolidated: true, amendments: [], deletions: [], units };
  return { work, edition, skeleton, units: null, locked: [], sizes: [] };
}

function lineageOf(eid: string, language: string): SkeletonUnit[] {
  const lineage: SkeletonUnit[] = [];
  for (const step of eid.split('__')) {
    const [, element = '', label = ''] = STEP.exec(step) ?? [];
    const [usual, printed] = ELEMENTS.get(element) ?? [];
    if (!usual) return [];
    const parent = lineage.at(-1);
    // A section inside a chapter groups articles, and one inside an annex is an item of it.
    const kind =
      usual === 'section' && parent ? (parent.kind === 'division' ? 'division' : 'paragraph') : usual;
    const num =
      kind === 'section' && language === 'de' ? `§ ${label}` : (printed?.replace('#', label) ?? null);
    lineage.push({
      eid: parent ? `${parent.eid}__${step}` : step,
      kind,
      num,
      parent: parent?.eid ?? null,
      status: 'in_force',
      sha256: '',
      wording: '',
      substance: '',
      amended_by: [],
    });
  }
  return lineage;
}

/** Reading order: a parent and then its subtree, with 9 before 10 and 73 before 73-1. */
function sortKey(eid: string): string {
  const steps = eid.split('__').map((step) => {
    const rank = ORDER.indexOf(step.slice(0, step.indexOf('_')));
    const padded = step.replaceAll(/\d+/g, (digits) => digits.padStart(12, '0'));
    return `${(rank < 0 ? ORDER.length : rank).toString(36)}${padded} ${step}`;
  });
  return steps.join('\n');
}
