import * as z from 'zod';
import type { IsoDate } from '../../law/dates.js';
import { LexpinError } from '../../law/errors.js';
import type { Library } from '../../release/library/library.js';
import { lastMomentOf } from '../../rules/ask/due.js';
import { Inquiry } from '../../rules/evaluate/inquiry.js';
import { shortName } from '../../rules/program/program.js';
import { nextSchema, shrinking } from '../envelope/paging.js';
import * as field from '../fields.js';
import { defineOperation, type Unreceipted } from '../operation.js';
import { briefProfileField } from '../profile/entity-profile.js';
import { readOrganisation, situationOf } from '../profile/organisation.js';
import { candidateWarnings } from '../regulation/atoms/atom.js';
import { decide, type Decision } from '../regulation/atoms/decide.js';
import { questionSchema, questionsOf } from '../regulation/atoms/questions.js';
import { inLegalOrder } from '../regulation/atoms/register.js';
import { ruledOut, ruledOutSchema } from '../regulation/atoms/ruled-out.js';
import { dutyPacks, limitedPackSchema, registerWarnings } from '../regulation/atoms/register-packs.js';
import { calendarFor } from '../rules/ask/counting.js';
import { hasNorms, type Package, packagesOf } from '../rules/packages.js';
import { packLabel, packWarnings, select } from '../selection.js';
import { type Events, readEvents } from './events.js';
import { isTimed, type Item, itemSchema, itemsOf, type Listed, NOT_RUNNING } from './items.js';
import { startSchema, upcomingStarts } from './starts.js';

const input = z.strictObject({
  entity_profile: briefProfileField,
  events: z
    .record(z.string(), field.name)
    .optional()
    .describe('Such as {"aware_at": "2026-03-27T14:30+01:00"}; get_pack lists more'),
  timezone: field.name.optional(),
  calendar: field.name.optional(),
  pack_id: field.name.optional(),
  pack_ids: z.array(field.name).max(100).optional(),
  as_of: field.day.optional(),
  offset: field.offset,
  release: field.release,
});

const output = z.object({
  as_of: z.string(),
  applicability: z.enum(['reported', 'decided']),
  calendar_items: z.array(itemSchema).describe('Deadlines, earliest first; then dated and recurring duties'),
  not_running: z
    .array(itemSchema)
    .describe("Lifted, without an occasion, or not applicable on the event's day"),
  upcoming: z.array(startSchema),
  questions: z.array(questionSchema),
  ruled_out: z.array(ruledOutSchema),
  not_modelled: z.array(z.string()).describe('Packs that have text and no duties'),
  total: z.number().describe('Of the three lists, which are paged as one'),
  packs: z.array(limitedPackSchema),
  warnings: z.array(z.string()),
  next: nextSchema.nullable(),
  receipt_id: field.receiptId,
});

type Input = z.infer<typeof input>;
type Data = Unreceipted<z.infer<typeof output>>;

export const getFilingCalendar = defineOperation({
  name: 'get_filing_calendar',
  description:
    "An organisation's recurring and dated duties. With events, as after an incident: every deadline, earliest first.",
  toolset: 'catalog',
  scope: 'law:read',
  input,
  output,
  offered: hasNorms,
  receipt: {
    inputs: (asked) => ({ ...asked, offset: undefined }),
    result: (data) => ({ ...data, next: undefined }),
    day: ({ as_of }) => as_of,
  },
  handle(asked, { library, today }) {
    const { modelled, unmodelled } = dutyPacks(releasesAsked(library, asked));
    const packages = packagesOf(modelled);
    const events = readEvents(packages, asked.events ?? {}, asked.timezone);
    const day = asked.as_of ?? events.firstDay ?? today();
    const decided = decideAll(library, packages, asked, events, day);
    const listed = decided.flatMap((pack) => pack.listed).sort((a, b) => byUrgency(a.item, b.item, events));
    const items = listed.map(({ item }) => item);
    const upcoming = upcomingStarts(decided.flatMap(({ inScope }) => inScope));
    const started = listed.filter(({ item }) => item.counted_from !== undefined);
    const ruled_out = decided.flatMap(({ held, decisions }) => ruledOut(held.release.pack, decisions));
    const total = items.length + upcoming.length;

    const warnings = [
      !asked.entity_profile &&
        'No profile was given, so nothing is decided: these are all the time limits of the packs, whomever they bind.',
      day !== asked.as_of &&
        events.firstDay !== undefined &&
        `The law is that of ${day}, the day of the earliest event.`,
      items.some(({ status, due }) => status === 'conditional' && due) &&
        'A conditional deadline is already running if its missing_facts turn out that way. Keep to it until they are settled.',
      ...events.warnings,
      ...registerWarnings(
        ruled_out,
        unmodelled,
        decided.flatMap(({ conflicts }) => conflicts),
      ),
      ...candidateWarnings(items.map(({ review }) => review)),
      ...packWarnings(modelled, day),
    ].filter((line) => typeof line === 'string');
    const questions = questionsOf(
      (started.length > 0 ? started : listed).map(({ item, missingInputs }) => ({
        subject: item.subject,
        missingInputs,
      })),
    );
    const answering = library.releases.filter(
      (release) => modelled.includes(release) || unmodelled.includes(release.pack),
    );

    const page = (start: number, size: number): Data => {
      const offset = start + size;
      const shown = items.slice(start, offset);
      const pinned = { ...asked, as_of: day, release: answering.map(({ name }) => name), offset };
      return {
        as_of: day,
        applicability: asked.entity_profile ? 'decided' : 'reported',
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
          offset < started.length
            ? [`${started.length - offset} more deadline(s) have started: follow \`next\`.`, ...warnings]
            : warnings,
        next: offset < total ? { tool: 'get_filing_calendar', arguments: pinned } : null,
      };
    };
    const rest = Math.max(1, total - asked.offset);
    return {
      data: page(asked.offset, rest),
      releases: modelled,
      whole: () => page(0, total),
      // A profile is read in the vocabulary of every served pack.
      consulted: asked.entity_profile ? library.releases : answering,
      *smaller() {
        for (const size of shrinking(rest)) yield page(asked.offset, size);
        for (const size of [rest, ...shrinking(rest)]) {
          const data = page(asked.offset, size);
          yield {
            ...data,
            questions: questions.slice(0, 1),
            packs: modelled.map(packLabel),
            warnings: [
              ...data.warnings,
              "Only the first question fits. get_pack has the packs' limitations.",
            ],
          };
        }
      },
    };
  },
});

function releasesAsked(library: Library, { pack_id, pack_ids = [], release }: Input): Library['releases'] {
  if (pack_id !== undefined && pack_ids.length > 0)
    throw new LexpinError(
      'invalid_arguments',
      'get_filing_calendar: give `pack_id` or `pack_ids`, not both.',
    );
  const ids = pack_ids.length > 0 ? pack_ids : [pack_id];
  return [...new Set(ids.flatMap((id) => select(library, { pack_id: id, release }).unnamed))];
}

/** The register's own evaluation, with the events among the facts. */
function decideAll(
  library: Library,
  packages: readonly Package[],
  asked: Input,
  events: Events,
  day: IsoDate,
): (ReturnType<typeof decide> & { held: Package; inScope: Decision[]; listed: Listed[] })[] {
  const profiled = asked.entity_profile && readOrganisation(library, asked.entity_profile);
  const known = {
    closed: [],
    subjects: [],
    ...profiled,
    facts: [...(profiled?.facts ?? []), ...events.facts],
  };
  const named = packages.map((held) =>
    held.program.calendars.find(({ name }) =>
      [name, shortName(name)].some((each) => each.toLowerCase() === asked.calendar?.toLowerCase()),
    ),
  );
  // For its refusal, which names the calendars on offer.
  if (!named.some(Boolean)) calendarFor([[...packages]], asked.calendar, undefined);
  return packages.map((held, at) => {
    const decided = decide(held, profiled && known, day);
    const inScope = inLegalOrder(decided.decisions.filter(({ entry }) => entry?.standing !== 'out_of_scope'));
    const reckoning = {
      day,
      firstEventDay: events.firstDay,
      counting: { events: events.times, timezone: asked.timezone, calendar: named[at] },
      undecided: new Inquiry(situationOf(held.law, known, day)).evaluation,
    };
    const listed = inScope.flatMap((decision) =>
      isTimed(decision.norm) ? itemsOf(decision, reckoning) : [],
    );
    return { held, ...decided, inScope, listed };
  });
}

function isRunning({ status }: Item): boolean {
  return !NOT_RUNNING.some((each) => each === status);
}

/** Also the order of paging, so that no clock is shed before a recurring duty. */
function byUrgency(a: Item, b: Item, { times }: Events): number {
  const given = [...times.keys()].map(shortName);
  const rankOf = (item: Item): number => {
    const isClock = item.kind === 'deadline';
    if (!isRunning(item)) return given.includes(item.event ?? '') ? 2 : isClock ? 4 : 7;
    if (isClock) return item.due ? 0 : item.counted_from ? 1 : 3;
    return item.due_by ? 5 : 6;
  };
  const timeOf = ({ due, due_by = '1970-01-01' }: Item): number => lastMomentOf(due ?? due_by);
  return rankOf(a) - rankOf(b) || timeOf(a) - timeOf(b);
}
