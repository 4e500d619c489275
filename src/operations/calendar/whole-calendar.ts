import type { IsoDate } from '../../law/dates.js';
import type { Library } from '../../release/library/library.js';
import { Inquiry } from '../../rules/evaluate/inquiry.js';
import { shortName } from '../../rules/program/program.js';
import { readOrganisation, situationOf } from '../profile/organisation.js';
import { candidateWarnings } from '../regulation/atoms/atom.js';
import type { Decision } from '../regulation/atoms/decide.js';
import { type DecidedPacks, decidePacks } from '../regulation/atoms/decide-packs.js';
import { questionsOf } from '../regulation/atoms/questions.js';
import { inLegalOrder } from '../regulation/atoms/register.js';
import type { DutyPacks } from '../regulation/atoms/register-packs.js';
import { calendarFor } from '../rules/ask/counting.js';
import { packagesOf } from '../rules/packages.js';
import { packWarnings } from '../selection.js';
import type { Events } from './events.js';
import { isTimed, type Item, itemsOf, type Listed } from './items.js';
import type { Data, Input } from './schema.js';
import { upcomingStarts } from './starts.js';
import { byUrgency } from './urgency.js';

export interface WholeCalendar extends Pick<
  Data,
  'as_of' | 'upcoming' | 'questions' | 'ruled_out' | 'warnings'
> {
  /** The most urgent first. */
  readonly items: Item[];
  /** How many of them have a clock that has started. */
  readonly started: number;
}

export function wholeCalendar(
  library: Library,
  packs: DutyPacks,
  asked: Input,
  events: Events,
  day: IsoDate,
): WholeCalendar {
  const decided = decideAll(library, packs, asked, events, day);
  const listed = decided.listed.toSorted((a, b) => byUrgency(a.item, b.item, events));
  const items = listed.map(({ item }) => item);
  const started = listed.filter(({ item }) => item.counted_from !== undefined);
  const warnings = [
    !asked.entity_profile &&
      'No profile was given, so nothing is decided: these are all the time limits of the packs, whomever they bind.',
    day !== asked.as_of &&
      events.firstDay !== undefined &&
      `The law is that of ${day}, the day of the earliest event.`,
    items.some(({ status, due }) => status === 'conditional' && due) &&
      'A conditional deadline is already running if its missing_facts turn out that way. Keep to it until they are settled.',
    ...events.warnings,
    ...decided.warnings,
    ...candidateWarnings(items.map(({ review }) => review)),
    ...packWarnings(packs.modelled, day),
  ].filter((line) => typeof line === 'string');
  const questions = questionsOf(
    (started.length > 0 ? started : listed).map(({ item, missingInputs }) => ({
      subject: item.subject,
      missingInputs,
    })),
  );
  return {
    as_of: day,
    items,
    started: started.length,
    upcoming: upcomingStarts(decided.inScope),
    questions,
    ruled_out: decided.ruled_out,
    warnings,
  };
}

/** The register's own evaluation, with the events among the facts. */
function decideAll(
  library: Library,
  packs: DutyPacks,
  asked: Input,
  events: Events,
  day: IsoDate,
): DecidedPacks & { inScope: Decision[]; listed: Listed[] } {
  const packages = packagesOf(packs.modelled);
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
  const decided = decidePacks(packs, profiled && known, day);
  const timed = decided.byPack.map(({ held, decisions }, at) => {
    const inScope = inLegalOrder(decisions.filter(({ entry }) => entry?.standing !== 'out_of_scope'));
    const reckoning = {
      day,
      firstEventDay: events.firstDay,
      counting: { events: events.times, timezone: asked.timezone, calendar: named[at] },
      undecided: new Inquiry(situationOf(held.law, known, day)).evaluation,
    };
    const listed = inScope.flatMap((decision) =>
      isTimed(decision.norm) ? itemsOf(decision, reckoning) : [],
    );
    return { inScope, listed };
  });
  return {
    ...decided,
    inScope: timed.flatMap(({ inScope }) => inScope),
    listed: timed.flatMap(({ listed }) => listed),
  };
}
