import { getSourceCurrentness } from '../../operations/workspace/monitoring/get-source-currentness.js';
import { listRecompileCandidates } from '../../operations/workspace/monitoring/list-recompile-candidates.js';
import { listSourceChangeEvents } from '../../operations/workspace/monitoring/list-source-change-events.js';
import { listSourceWatches } from '../../operations/workspace/monitoring/list-source-watches.js';
import type { Page } from '../../operations/workspace/monitoring/page.js';
import { present } from '../answer.js';
import { table } from '../output/table.js';
import { normLines, spanOf, stateLabel, stateLines, subjectLabel } from '../output/watches.js';
import { asTenant, watchesOrPack, type WatchOptions } from '../watching.js';

interface ListOptions extends WatchOptions {
  readonly limit: number;
  readonly offset?: number;
  readonly status?: string;
  readonly since?: string;
}

function filterOf(options: ListOptions, name: string | undefined): Record<string, unknown> {
  const { ids, pack_id } = watchesOrPack(name === undefined ? [] : [name], options);
  const { limit, offset, status: wanted, since } = options;
  const filter = { source_watch_id: ids[0], pack_id, limit, offset, status: wanted, since };
  return Object.fromEntries(Object.entries(filter).filter(([, value]) => value !== undefined));
}

function rest({ total, next }: Page): string | null {
  return next && `Of ${total}. For more: --offset ${String(next.arguments.offset)}`;
}

export function list(options: ListOptions, name?: string): Promise<void> {
  return asTenant(options, async (ask) =>
    present(options, await ask(listSourceWatches, filterOf(options, name)), (page) => {
      const rows = page.watches.map((watch) => [
        watch.source_watch_id,
        subjectLabel(watch),
        watch.status,
        spanOf(watch.interval_seconds),
        stateLabel(watch.state),
        watch.last_checked_at,
      ]);
      if (rows.length === 0) return ['No watches. `lexpin watch add --all` watches every served pack.'];
      return [table(['WATCH', 'ON', 'STATUS', 'EVERY', 'STATE', 'CHECKED'], rows), rest(page)];
    }),
  );
}

export function status(options: ListOptions, name?: string): Promise<void> {
  return asTenant(options, async (ask) =>
    present(options, await ask(getSourceCurrentness, filterOf(options, name)), (page) => [
      ...page.packs.flatMap((pack) =>
        stateLines(pack.release, pack.watch_count > 0 ? pack : { state: pack.state }),
      ),
      page.watches.length > 0 && '',
      ...page.watches.flatMap((watch) =>
        stateLines(`${watch.source_watch_id}  ${subjectLabel(watch)}`, watch),
      ),
      rest(page),
    ]),
  );
}

export function events(options: ListOptions, name?: string): Promise<void> {
  return asTenant(options, async (ask) =>
    present(options, await ask(listSourceChangeEvents, filterOf(options, name)), (page) => {
      const rows = page.events.map((event) => [
        event.detected_at,
        event.kind,
        event.source_watch_id,
        subjectLabel(event),
        event.edition_date,
        event.units_touched,
        event.norms_touched,
      ]);
      if (rows.length === 0) return ['No change events.'];
      return [table(['DETECTED', 'KIND', 'WATCH', 'SOURCE', 'EDITION', 'UNITS', 'NORMS'], rows), rest(page)];
    }),
  );
}

export function candidates(options: ListOptions, name?: string): Promise<void> {
  return asTenant(options, async (ask) =>
    present(options, await ask(listRecompileCandidates, filterOf(options, name)), (page) => [
      page.candidates.length === 0 && 'No recompile candidates.',
      ...page.candidates.flatMap((candidate) => [
        `${candidate.recompile_candidate_id}  ${candidate.status}  ${subjectLabel(candidate)}`,
        `  Found at ${candidate.detected_at}. Units touched: ${candidate.units_touched}. Norms touched: ${candidate.norms_touched}.`,
        ...candidate.units.map(
          ({ change, citation, classification }) =>
            `  ${change}  ${citation}${classification === 'editorial' ? ' (editorial)' : ''}`,
        ),
        ...normLines(candidate.norms),
        ...candidate.days.map(
          ({ from, scope, basis }) => `  date  ${from}${scope ? ` (${scope})` : ''}, which rests on ${basis}`,
        ),
        candidate.more_touched && '  The rest is in list_recompile_candidates, with touched_offset.',
        ...(candidate.status === 'open' ? candidate.steps.map((step) => `  ${step}`) : []),
      ]),
      rest(page),
    ]),
  );
}
