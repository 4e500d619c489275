import * as z from 'zod';
import type { ServedRelease } from '../../../release/library/served-release.js';
import { watchesIn } from '../../../workspace/watches/sight.js';
import { defineOperation } from '../../operation.js';
import { packLabel, packLabelSchema } from '../../selection.js';
import { filtered, watchFilter } from './asking.js';
import { pageFields, pageOf, pageShape } from './page.js';
import {
  type Compared,
  comparedNow,
  type Standing,
  standingOf,
  standingSchema,
  type Stated,
  stated,
  stateSchema,
  together,
} from './standing.js';

const packSchema = stateSchema.extend({
  ...packLabelSchema.shape,
  sources_checked: z.string().nullable().describe("By the pack's author"),
  watch_count: z.number(),
});

type Watched = Compared & { readonly standing: Standing };

export const getSourceCurrentness = defineOperation({
  name: 'get_source_currentness',
  description:
    'Say for each served pack and each watch whether the served text is still that of its official source, from the last checks; it fetches nothing. Only `current` vouches for it: an outage, an overdue check or no watch is unknown.',
  toolset: 'workspace',
  scope: 'workspace:read',
  input: z.strictObject({ ...watchFilter, ...pageFields }),
  output: z.object({
    all_current: z.boolean().describe('Of all that was asked about, on every page'),
    packs: z.array(packSchema),
    watches: z.array(standingSchema),
    ...pageShape,
    total: z.number().describe('Packs and watches; pages give the packs first'),
  }),
  async handle(input, context, caller) {
    const { library } = context;
    const { source_watch_id: id, pack_id, offset, limit } = input;
    const now = new Date().toISOString();
    // A pack's state rests on all its watches, of which a tenant has few, so they are all read.
    const compared = await filtered(input, context, caller, async (database, sight) => {
      const watches = await watchesIn(database, sight, { pack_id })
        .where((row) => row('status', '!=', 'retired').or('source_watch_id', '=', id ?? ''))
        .selectAll()
        .orderBy('created_at')
        .orderBy('source_watch_id')
        .execute();
      return comparedNow(database, watches, library);
    });
    const all = (compared ?? []).map((one) => ({ ...one, standing: standingOf(one, library, now) }));
    const watches = all
      .map(({ standing }) => standing)
      .filter((one) => one.source_watch_id === (id ?? one.source_watch_id));
    const releases = library.releases.filter(({ pack }) =>
      id === undefined ? pack === (pack_id ?? pack) : pack === watches[0]?.pack_id,
    );
    const items = [...releases.map((release) => packStanding(release, all)), ...watches];
    const counted = items.filter(
      (item) => !('status' in item) || item.status === 'active' || id !== undefined,
    );
    const all_current = counted.length > 0 && counted.every(({ state }) => state === 'current');
    const rows = { rows: items.slice(offset, offset + limit), total: items.length };
    const page = pageOf('get_source_currentness', input, rows, (shown) => ({
      all_current,
      packs: shown.filter((item) => 'release' in item),
      watches: shown.filter((item) => 'status' in item),
      warnings: [],
    }));
    return { ...page, releases };
  },
});

function packStanding(release: ServedRelease, all: readonly Watched[]): z.infer<typeof packSchema> {
  const own = all.filter(({ watch }) => watch.pack_id === release.pack && watch.status !== 'retired');
  const state = packState(release, own);
  return {
    ...state,
    recompile_candidate_ids: own.flatMap(({ standing }) => standing.recompile_candidate_ids).slice(0, 20),
    ...packLabel(release),
    sources_checked: release.catalogue.sources_checked,
    watch_count: own.length,
  };
}

function packState({ catalogue, pack }: ServedRelease, own: readonly Watched[]): Stated {
  const active = own.filter(({ watch, sources }) => watch.status === 'active' && sources.length > 0);
  const found = together((active.length > 0 ? active : own).map(({ standing }) => standing));
  if (!found) return stated('not_watched', `No watch is on \`${pack}\`.`);
  // Pausing a watch does not undo what it found.
  const differing = own.find(({ sources }) => sources.some(({ verdict }) => verdict === 'differs'));
  if (differing && found.state !== 'changed' && found.state !== 'outage') {
    const detail = `The paused watch ${differing.watch.source_watch_id} found a change that the release lacks.`;
    return { ...found, state: 'changed', detail };
  }
  const watched = active.flatMap(({ sources }) => sources.map(({ target }) => target.act?.work));
  const [first, ...others] = catalogue.works.filter(
    ({ iri, role }) => role === 'principal' && !watched.includes(iri),
  );
  if (found.state !== 'current' || !first) return found;
  const rest = others.length > 0 ? ` and ${others.length} more` : '';
  const detail = `What is watched agrees, but no watch covers ${first.designation}${rest}.`;
  return { ...found, state: 'partly_watched', detail };
}
