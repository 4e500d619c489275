import { type Checked, watchChecker } from '../../operations/workspace/monitoring/check-source-watches.js';
import { UNHURRIED_SECONDS } from '../../operations/workspace/monitoring/checking/look.js';
import { probeFile } from '../../pack/watching/local-file.js';
import { present } from '../answer.js';
import { stateLines, subjectLabel } from '../output/watches.js';
import { asTenant, watchesOrPack, type WatchOptions } from '../watching.js';

/** One call has a bound, so it calls until no watch remains. */
export async function check(
  options: WatchOptions & { due?: boolean; files?: boolean },
  names: readonly string[],
): Promise<void> {
  const { ids, pack_id } = watchesOrPack(names, options);
  const operation = watchChecker({
    seconds: UNHURRIED_SECONDS,
    readFile: options.files ? probeFile : undefined,
  });
  const asked = {
    source_watch_ids: ids.length > 0 ? ids : undefined,
    pack_id,
    due_only: options.due,
    confirm: true,
  };
  await asTenant(options, async (ask) => {
    for (let sum: Checked | undefined; ;) {
      const outcome = await ask(operation, { ...asked, not_checked_since: sum?.started_at });
      if (!outcome.ok) return present(options, outcome, () => []);
      sum = sum ? added(sum, outcome.document.data) : outcome.document.data;
      if (sum.remaining > 0 && outcome.document.data.checked > 0) continue;
      present(options, { ...outcome, document: { ...outcome.document, data: sum } }, lines);
      if (sum.changed + sum.outages > 0) process.exitCode = 1;
      return;
    }
  });
}

function added(sum: Checked, more: Checked): Checked {
  return {
    ...more,
    started_at: sum.started_at,
    checked: sum.checked + more.checked,
    changed: sum.changed + more.changed,
    outages: sum.outages + more.outages,
    results: [...sum.results, ...more.results],
  };
}

function lines({ results, checked, changed, outages }: Checked): (string | false)[] {
  return [
    ...results.flatMap((result) => stateLines(`${result.source_watch_id}  ${subjectLabel(result)}`, result)),
    [`${checked} checked`, changed && `${changed} changed`, outages && `${outages} in outage`]
      .filter(Boolean)
      .join(', '),
    changed > 0 && '`lexpin watch candidates` shows what is touched, and what to run.',
  ];
}
