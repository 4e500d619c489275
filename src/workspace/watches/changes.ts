import { randomBytes } from 'node:crypto';
import type { Database } from '../tables.js';
import type { CandidateRow, ChangeEventRow, WatchedSourceRow } from './rows.js';

/** A source's text, as it compares with what it should be. */
export interface Finding {
  readonly verdict: NonNullable<WatchedSourceRow['verdict']>;
  /** Names what it was compared with, so that it is compared again when that is replaced. */
  readonly compared_with: string;
  readonly change: Omit<
    ChangeEventRow,
    | 'tenant'
    | 'source_watch_id'
    | 'source_change_event_id'
    | 'recompile_candidate_id'
    | 'detected_at'
    | 'kind'
    | 'previous_sha256'
  >;
}

export type Remedy = Pick<CandidateRow, 'command' | 'touched'>;

const newId = (prefix: string): string => `${prefix}_${randomBytes(8).toString('hex')}`;

/**
 * Brings a source's events and candidate in line with a finding, and gives its row as it then is. An event is made
 * when the text is another than the last, so a text that is seen again makes none.
 */
export async function applyFinding(
  locked: Database,
  source: WatchedSourceRow,
  { verdict, compared_with, change }: Finding,
  remedy: () => Promise<Remedy>,
  now: string,
): Promise<{ source: WatchedSourceRow; event?: string }> {
  const { tenant, source_watch_id, recompile_candidate_id: raised } = source;
  const { text_sha256, release } = change;
  const isSameText = source.text_sha256 === text_sha256;
  const after = (recompile_candidate_id: string | null): WatchedSourceRow => ({
    ...source,
    verdict,
    compared_with,
    text_sha256,
    agreed_sha256: verdict === 'differs' ? source.agreed_sha256 : text_sha256,
    recompile_candidate_id,
  });
  const record = async (
    kind: ChangeEventRow['kind'],
    recompile_candidate_id: string,
  ): Promise<ChangeEventRow> => {
    const ids = { tenant, source_watch_id, source_change_event_id: newId('sce'), recompile_candidate_id };
    const event = { ...change, ...ids, kind, previous_sha256: source.text_sha256, detected_at: now };
    await locked.insertInto('source_change_events').values(event).execute();
    return event;
  };

  if (verdict === 'differs' && isSameText && raised !== null) {
    // The release was replaced by one that lacks the text too, or was rolled back.
    if (source.compared_with !== compared_with) {
      const reopened = {
        ...change,
        ...(await remedy()),
        status: 'open',
        ended_at: null,
        ended_by: null,
      } as const;
      await locked
        .updateTable('recompile_candidates')
        .set(reopened)
        .where('tenant', '=', tenant)
        .where('recompile_candidate_id', '=', raised)
        .execute();
    }
    return { source: after(raised) };
  }
  if (verdict === 'differs') {
    const { kind: _, previous_sha256: __, ...event } = await record('changed', newId('rc'));
    await endCandidate(locked, source, 'superseded', event.recompile_candidate_id, now);
    await locked
      .insertInto('recompile_candidates')
      .values({ ...event, ...(await remedy()), status: 'open', ended_at: null, ended_by: null })
      .execute();
    return { source: after(event.recompile_candidate_id), event: event.source_change_event_id };
  }
  if (isSameText) {
    await endCandidate(locked, source, 'closed', release, now);
    return { source: after(raised) };
  }
  if (raised === null || source.verdict !== 'differs') return { source: after(null) };
  if (text_sha256 !== source.agreed_sha256 && !(await wasRaisedAgainst(locked, source, release))) {
    await endCandidate(locked, source, 'superseded', release, now);
    return { source: after(null) };
  }
  await endCandidate(locked, source, 'withdrawn', null, now);
  return { source: after(null), event: (await record('reverted', raised)).source_change_event_id };
}

/** If so the source went back to the release's text. If not, both may have moved on. */
async function wasRaisedAgainst(
  locked: Database,
  { tenant, source_watch_id, recompile_candidate_id }: WatchedSourceRow,
  release: string | null,
): Promise<boolean> {
  const event = await locked
    .selectFrom('source_change_events')
    .select('release')
    .where('tenant', '=', tenant)
    .where('source_watch_id', '=', source_watch_id)
    .where('recompile_candidate_id', '=', recompile_candidate_id)
    .executeTakeFirst();
  return event?.release === release;
}

export async function endCandidate(
  locked: Database,
  { tenant, recompile_candidate_id }: WatchedSourceRow,
  status: Exclude<CandidateRow['status'], 'open'>,
  ended_by: string | null,
  ended_at: string,
): Promise<void> {
  if (recompile_candidate_id === null) return;
  await locked
    .updateTable('recompile_candidates')
    .set({ status, ended_by, ended_at })
    .where('tenant', '=', tenant)
    .where('recompile_candidate_id', '=', recompile_candidate_id)
    .where('status', '=', 'open')
    .execute();
}
