import { shrinking } from '../envelope/paging.js';
import type { Answer } from '../operation.js';
import type { DutyPacks } from '../regulation/atoms/register-packs.js';
import { packLabel } from '../selection.js';
import type { Data, Input } from './schema.js';
import { isRunning } from './urgency.js';
import type { WholeCalendar } from './whole-calendar.js';

/** `pinned` is the call as `next` repeats it, so with its day and releases filled in. */
export function pagesOf(
  calendar: WholeCalendar,
  pinned: Input,
  { modelled, unmodelled }: DutyPacks,
): Answer<Data> {
  const { as_of, items, started, upcoming, questions, ruled_out, warnings } = calendar;
  const total = items.length + upcoming.length;
  const page = (start: number, size: number): Data => {
    const offset = start + size;
    const shown = items.slice(start, offset);
    return {
      as_of,
      applicability: pinned.entity_profile ? 'decided' : 'reported',
      calendar_items: shown.filter(isRunning),
      not_running: shown.filter((item) => !isRunning(item)),
      upcoming: upcoming.slice(Math.max(0, start - items.length), Math.max(0, offset - items.length)),
      questions,
      ruled_out,
      not_modelled: unmodelled,
      total,
      packs: modelled.map((pack) => ({
        ...packLabel(pack),
        limitations: ruled_out.some(({ pack_id }) => pack_id === pack.pack)
          ? undefined
          : pack.catalogue.limitations,
      })),
      warnings:
        offset < started
          ? [`${started - offset} more deadline(s) have started: follow \`next\`.`, ...warnings]
          : warnings,
      next: offset < total ? { tool: 'get_filing_calendar', arguments: { ...pinned, offset } } : null,
    };
  };
  const rest = Math.max(1, total - pinned.offset);
  return {
    data: page(pinned.offset, rest),
    releases: modelled,
    whole: () => page(0, total),
    *smaller() {
      for (const size of shrinking(rest)) yield page(pinned.offset, size);
      for (const size of [rest, ...shrinking(rest)]) {
        const data = page(pinned.offset, size);
        yield {
          ...data,
          questions: questions.slice(0, 1),
          packs: modelled.map(packLabel),
          warnings: [...data.warnings, "Only the first question fits. get_pack has the packs' limitations."],
        };
      }
    },
  };
}
