import * as z from 'zod';
import { LexpinError } from '../../law/errors.js';
import type { Comparison } from '../../release/corpus/diff-manifest.js';
import type { HeldWork } from '../../release/library/library.js';
import type { ServedRelease } from '../../release/library/served-release.js';
import { nextSchema, opening, shrinking } from '../envelope/paging.js';
import * as field from '../fields.js';
import { type Context, defineOperation } from '../operation.js';
import { packLabel, packLabelSchema, packWarnings, releaseNamed, select, soleRelease } from '../selection.js';
import {
  applicationChanges,
  applicationChangeSchema,
  type Change,
  changeSchema,
  netChanges,
} from './diff/changes.js';
import { asDay, betweenDays, sinceRelease, type Span } from './diff/span.js';
import { locate } from './locate.js';
import type { Found } from './pinpoint.js';
import { heldIn, type Reach, reachOf } from './works.js';

const input = z.strictObject({
  from: field.name.describe('A day (YYYY-MM-DD) or an earlier release'),
  to: field.name.optional().describe('A day; default today, or the served release'),
  pack_id: field.packId,
  eid: field.name.optional().describe('Only this provision'),
  language: field.language,
  release: field.release,
  offset: field.offset,
});

const output = z.object({
  from: z.string(),
  to: z.string(),
  changes: z.array(changeSchema),
  total: z.number(),
  application_changes: z.array(applicationChangeSchema).describe('Start dates that moved'),
  packs: z.array(packLabelSchema),
  warnings: z.array(z.string()),
  next: nextSchema.nullable(),
});

type Input = z.infer<typeof input>;

const LONGEST_PAGE = 60;
const TEXT_CAP = 2000;

export const diffReleases = defineOperation({
  name: 'diff_releases',
  description:
    'What changed in a pack between two dates or releases, unit by unit: substantive or editorial, by which act, and from when.',
  toolset: 'regulation',
  scope: 'law:read',
  input,
  output,
  offered: (library) => library.works.length > 0,
  handle(given, context) {
    const { library, today } = context;
    const { release, unit } = subjectOf(given, context);
    // `Article 37 RGPD` asks for the French text, here as in get_unit.
    const asked = { ...given, language: unit?.editions[0].language ?? given.language };
    const reach = reachOf(library, { releases: [release], unnamed: [release] });
    const span = spanOf(asked, release, unit ? [unit.held] : reach.unnamed, context);
    const day = asDay('to', span.to) ?? today();
    const concerns = concernOf(asked, reach, day, context);
    const changes = span.steps
      .flatMap(netChanges)
      .filter(({ work_iri, eid }) => concerns(work_iri, eid, 'inside'));
    const moved = span.steps
      .flatMap(applicationChanges)
      .map((change) => ({
        ...change,
        eids: change.eids.filter((eid) => concerns(change.work_iri, eid, 'related')),
      }))
      .filter(({ eids }) => eids.length > 0);
    const rest = changes.slice(asked.offset);

    const page = (shown: Change[]): z.infer<typeof output> => {
      const offset = asked.offset + shown.length;
      const pinned = { ...asked, to: span.to, release: release.name, offset };
      return {
        from: span.from,
        to: span.to,
        changes: shown,
        total: changes.length,
        application_changes: moved,
        packs: [packLabel(release)],
        warnings: [...span.warnings, ...packWarnings([release], day)],
        next: offset < changes.length ? { tool: 'diff_releases', arguments: pinned } : null,
      };
    };
    return {
      data: page(rest),
      releases: [release],
      *smaller() {
        for (const size of shrinking(Math.min(rest.length, LONGEST_PAGE))) yield page(rest.slice(0, size));
        yield page(rest.slice(0, 1).map(shortened));
      },
    };
  },
});

/** A tag such as `fixreg@2025.02` names its pack, and so does a citation such as `Article 5 GDPR`. */
function subjectOf(asked: Input, { library, today }: Context): { release: ServedRelease; unit?: Found } {
  const tagged = [asked.from, asked.to].flatMap((point) => /^(.+)@/.exec(point ?? '')?.[1] ?? []);
  const packs = [
    ...new Set([...tagged, ...(asked.pack_id === undefined ? [] : [asked.pack_id.toLowerCase()])]),
  ];
  if (packs.length > 1)
    throw new LexpinError(
      'invalid_arguments',
      `diff_releases compares one pack, not \`${packs.join('` and `')}\`.`,
    );
  const selection = select(library, { ...asked, pack_id: packs[0] });
  if (asked.eid === undefined) return { release: soleRelease(selection) };
  const unit = locate(library, reachOf(library, selection), {
    written: asked.eid,
    language: asked.language,
    day: today(),
  });
  return { release: unit.held.release, unit };
}

function spanOf(
  asked: Input,
  release: ServedRelease,
  acts: readonly HeldWork[],
  { library, today }: Context,
): Span {
  const [from, to] = [asDay('from', asked.from), asked.to === undefined ? undefined : asDay('to', asked.to)];
  const toRelease = asked.to !== undefined && to === undefined;
  if (toRelease) releaseNamed(library, asked.to ?? '', release);
  const works = heldIn(acts, asked.language);
  if (from !== undefined) {
    const newest = works.flatMap(({ work }) => work.editions.flatMap(({ date }) => date ?? []));
    return betweenDays(
      works,
      asked.language,
      from,
      to ?? [from, ...(toRelease ? newest : [today()])].toSorted().at(-1) ?? from,
    );
  }
  if (to !== undefined) {
    throw new LexpinError(
      'invalid_arguments',
      `diff_releases: \`from\` is \`${asked.from}\`, which is no day, but \`to\` is one.`,
      {
        hint: 'Give two days (YYYY-MM-DD), or a release alone.',
      },
    );
  }
  // An amending act's own text is no change in the law; its effect on the principal act is.
  return sinceRelease(release, asked.from, ({ work_iri, language }: Comparison) => {
    const work = release.catalogue.works.find(({ iri }) => iri === work_iri);
    return (
      work?.role !== 'amending' && language === (asked.language ?? work?.editions[0]?.language ?? language)
    );
  });
}

type Concern = (workIri: string, eid: string, relation: 'inside' | 'related') => boolean;

/** Whether a unit is inside the one that `eid` asks for, in any edition, or else round it. */
function concernOf(asked: Input, reach: Reach, day: string, { library }: Context): Concern {
  if (asked.eid === undefined) return () => true;
  const { held, editions, standing } = locate(library, reach, {
    written: asked.eid,
    language: asked.language,
    day,
  });
  const [inside, round] = [new Set<string>(), new Set<string>()];
  for (const text of editions.map((edition) => held.release.corpus.textOf(edition))) {
    const unit = text.unit(standing.unit.eid);
    for (const { eid } of unit ? text.subtreeOf(unit) : []) inside.add(eid);
    for (const { eid } of unit ? text.ancestorsOf(unit) : []) round.add(eid);
  }
  return (workIri, eid, relation) =>
    workIri === held.work.iri && (inside.has(eid) || (relation === 'related' && round.has(eid)));
}

export function shortened(change: Change): Change {
  const { before, after } = change;
  return {
    ...change,
    before: before && opening(before, TEXT_CAP),
    after: after && opening(after, TEXT_CAP),
    text_status: 'partial',
  };
}
