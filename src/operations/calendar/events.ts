import * as z from 'zod';
import type { IsoDate } from '../../law/dates.js';
import { LexpinError } from '../../law/errors.js';
import { nearest } from '../../law/nearest.js';
import { readStart, writeMoment } from '../../rules/deadlines/start.js';
import { labelIn } from '../../rules/explain/statements.js';
import type { Fact } from '../../rules/program/case.js';
import type { Law } from '../../rules/program/law.js';
import { AWARE_AT } from '../../rules/program/profile.js';
import { shortName } from '../../rules/program/program.js';
import { factKey } from '../profile/pack-facts.js';
import type { Package } from '../rules/packages.js';

export const eventSchema = z.object({
  name: z.string(),
  label: z.string().nullable(),
  starts: z.array(z.string()).describe('The atoms whose deadlines run from it'),
});

/** The events that a pack declares, and the common one if it starts any of the pack's deadlines. */
export function eventsOf({ program }: Law): z.infer<typeof eventSchema>[] {
  return program.predicates.flatMap(({ name, event, labels }) => {
    if (!event) return [];
    const starts = program.norms.flatMap((norm) =>
      norm.deadline?.event === name ? shortName(norm.name) : [],
    );
    return name === AWARE_AT && starts.length === 0
      ? []
      : { name: shortName(name), label: labelIn(labels) ?? null, starts };
  });
}

export interface Events {
  /** By full name. */
  readonly times: ReadonlyMap<string, string>;
  /** Those with a time of day, for rules that read them. */
  readonly facts: Fact[];
  readonly firstDay: IsoDate | undefined;
  readonly warnings: string[];
}

/** A bare name is the event of every pack that has it, and `PACK.NAME` that of one. */
export function readEvents(
  packages: readonly Package[],
  given: Readonly<Record<string, string>>,
  timezone: string | undefined,
): Events {
  const declared = packages.flatMap(({ program }) =>
    program.predicates.flatMap(({ name, event }) => (event ? name : [])),
  );
  const offered = [...new Set([AWARE_AT, ...declared])];
  const times = new Map<string, string>();
  const warnings: string[] = [];
  const days = Object.entries(given).map(([key, written]) => {
    const names = eventsNamed(key, offered).filter(
      (name) => name === key.replace('.', '#') || !(factKey({ name }) in given),
    );
    if (names.length > 1)
      warnings.push(
        `\`${key}\` was taken for each of ${names.map((name) => factKey({ name })).join(', ')}. If they differ, send those names.`,
      );
    const { day, moment, placeUnknown } = readStart(written, timezone, `events.${key}`);
    const time = moment === null ? day.toString() : writeMoment(moment);
    for (const name of names) times.set(name, placeUnknown ? time.replace('+00:00', 'Z') : time);
    return day.toString();
  });
  const facts = [...times].flatMap(([predicate, time]) =>
    time.includes('T') ? { predicate, args: [time] } : [],
  );
  return { times, facts, firstDay: days.toSorted()[0], warnings };
}

function eventsNamed(key: string, offered: readonly string[]): string[] {
  const names = offered.filter((name) => [name, factKey({ name }), shortName(name)].includes(key));
  if (names.length > 0) return names;
  const choice = [...new Set(offered.map(shortName))];
  throw new LexpinError('invalid_arguments', `\`${key}\` is no event of the packs asked.`, {
    hint: `On offer: ${choice.join(', ')}.`,
    candidates: nearest(key, choice),
  });
}
