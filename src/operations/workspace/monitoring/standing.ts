import * as z from 'zod';
import type { Library } from '../../../release/library/library.js';
import type { Database } from '../../../workspace/tables.js';
import { FAILURES, WATCH_STATUSES, type WatchRow } from '../../../workspace/watches/rows.js';
import {
  type SourceState,
  statesOf,
  storedSources,
  unreadSource,
} from '../../../workspace/watches/sources.js';
import { isStale } from '../../../workspace/watches/timing.js';
import { findingOn, yardstickOf } from './checking/findings.js';
import { releaseOf, type Target, targetsOf } from './checking/targets.js';

/** The most pressing first. Of several sources or watches, the first of these that any has is that of them all. */
export const STATES = [
  'changed',
  'outage',
  'overdue',
  'never_checked',
  'newer_editions_unknown',
  'partly_watched',
  'current',
  'paused',
  'retired',
  'not_watched',
  'pack_not_served',
] as const;
export type State = (typeof STATES)[number];

const instant = z.string().nullable();

export const stateSchema = z.object({
  state: z.enum(STATES).describe('Only `current` vouches for the text'),
  detail: z.string(),
  last_good_check_at: instant.describe('When the source was last read; `current` is as of then'),
  outage_since: instant,
  failure: z.enum(FAILURES).nullable(),
  cause: z.string().nullable(),
  recompile_candidate_ids: z.array(z.string()).describe('The open ones'),
});
export type Stated = z.infer<typeof stateSchema>;

export const standingSchema = stateSchema.extend({
  source_watch_id: z.string(),
  pack_id: z.string().nullable(),
  source_url: z.string().nullable(),
  status: z.enum(WATCH_STATUSES),
  last_checked_at: instant,
  next_check_at: instant,
});
export type Standing = z.infer<typeof standingSchema>;

export interface Compared {
  readonly watch: WatchRow;
  readonly sources: readonly (SourceState & { readonly target: Target })[];
}

/** Each watch's sources as they compare with what is served now, which may not be what the last check saw. It writes nothing. */
export async function comparedNow(
  database: Database,
  watches: readonly WatchRow[],
  library: Library,
): Promise<Compared[]> {
  const states = await statesOf(database, watches);
  const compared: Compared[] = [];
  for (const watch of watches) {
    const sources = [];
    for (const target of targetsOf(watch, library)) {
      const isOwn = ({ source_watch_id, source }: SourceState): boolean =>
        source_watch_id === watch.source_watch_id && source === target.source;
      const state = states.find(isOwn) ?? unreadSource(watch, target.source);
      const isOutdated = state.verdict !== null && state.compared_with !== yardstickOf(target, library);
      const whole = isOutdated ? (await storedSources(database, watch)).find(isOwn) : undefined;
      const { verdict } = whole?.reading ? findingOn(whole.reading, whole.baseline, target, library) : state;
      // An old text that a new release lacks is no change: the source may have moved on with it.
      const isUnknown = verdict === 'differs' && state.verdict !== 'differs';
      sources.push({ ...state, verdict: isUnknown ? null : verdict, target });
    }
    compared.push({ watch, sources });
  }
  return compared;
}

export function standingOf({ watch, sources }: Compared, library: Library, now: string): Standing {
  const { source_watch_id, pack_id, source_url, status, origin } = watch;
  const found =
    pack_id !== null && !releaseOf(watch, library)
      ? stated('pack_not_served', `\`${pack_id}\` is not served here, so nothing is known of it.`)
      : (together(sources.map((source) => stateOf(source, watch, now))) ??
        stated(
          'not_watched',
          `The served release of \`${pack_id}\` has no source that this watch can read.`,
        ));
  const pending = found.recompile_candidate_ids.length > 0 ? ' A change that it found is still pending.' : '';
  return {
    ...found,
    ...(status !== 'active' && {
      state: status,
      detail: `The watch is ${status}, and is not checked.${pending}`,
    }),
    source_watch_id,
    pack_id,
    source_url,
    status,
    last_checked_at: watch.checked_at,
    next_check_at: status === 'active' && origin !== 'file' ? watch.due_at : null,
  };
}

export function stated(state: State, detail: string): Stated {
  const outage = { outage_since: null, failure: null, cause: null };
  return { state, detail, last_good_check_at: null, ...outage, recompile_candidate_ids: [] };
}

/** Several are as good as the worst of them, and as recent as the oldest. */
export function together(parts: readonly Stated[]): Stated | undefined {
  const [worst] = parts.toSorted((a, b) => STATES.indexOf(a.state) - STATES.indexOf(b.state));
  if (!worst) return undefined;
  const { outage_since, failure, cause } = parts.find((part) => part.failure !== null) ?? worst;
  const [oldest] = parts.map(({ last_good_check_at }) => last_good_check_at ?? '').toSorted();
  return {
    state: worst.state,
    detail: worst.detail,
    last_good_check_at: oldest || null,
    outage_since,
    failure,
    cause,
    recompile_candidate_ids: parts.flatMap(({ recompile_candidate_ids }) => recompile_candidate_ids),
  };
}

function stateOf(source: Compared['sources'][number], watch: WatchRow, now: string): Stated {
  const {
    good_at,
    outage_since,
    failure,
    cause,
    verdict,
    recompile_candidate_id: candidate,
    target,
  } = source;
  const held = target.act?.release.name ?? "the watch's baseline";
  const edition = source.edition_date
    ? `The source's edition of ${source.edition_date}`
    : "The source's text";
  const is = (state: State, detail: string): Stated => ({
    state,
    detail,
    last_good_check_at: good_at,
    outage_since,
    failure,
    cause,
    recompile_candidate_ids: verdict === 'differs' && candidate !== null ? [candidate] : [],
  });
  if (failure !== null) {
    const last = good_at === null ? 'It has never been read.' : `It was last read at ${good_at}.`;
    const pending = verdict === 'differs' ? ` It then differed from ${held}.` : '';
    return is('outage', `The source has been ${failure} since ${outage_since}. ${last}${pending}`);
  }
  if (good_at === null) return is('never_checked', 'The source has not been checked yet.');
  if (verdict === null)
    return is(
      'never_checked',
      `The source has not been checked against ${held}, whose text is not the one last read.`,
    );
  if (verdict === 'differs') return is('changed', `${edition} differs from ${held}.`);
  if (isStale(good_at, watch, now))
    return is('overdue', `The last check, at ${good_at}, is older than the watch's interval.`);
  if (verdict === 'behind')
    return is('newer_editions_unknown', `${edition} is older than the newest that ${held} holds.`);
  const agrees = `${edition} agreed with ${held} at ${good_at}`;
  return source.newer_editions === 'unknown'
    ? is('newer_editions_unknown', `${agrees}, but the publisher did not say whether a later one exists.`)
    : is('current', `${agrees}.`);
}
