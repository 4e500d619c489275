import type { Note } from '../../exports/table.js';
import type { Context } from '../operation.js';
import { LISTS } from '../regulation/atoms/register.js';
import type { Asked, Gathered } from './gather.js';

export function warningsOf({ obligations, evidence, calendar }: Gathered): string[] {
  return [...new Set([obligations, evidence, calendar].flatMap((result) => result?.warnings ?? []))];
}

export function receiptsOf({ obligations, calendar }: Gathered): string[] {
  return [obligations?.receipt_id ?? [], calendar?.receipt_id ?? []].flat();
}

/** What someone who is handed the file, and never saw the call, must know of it. */
export function aboutOf(asked: Asked, gathered: Gathered, { disclaimer, version }: Context): Note[] {
  const { day, releases, obligations, calendar } = gathered;
  const decided = [obligations ?? [], calendar ?? []].flat();
  const rows = [
    ...(obligations ? LISTS.flatMap((list) => obligations[list]) : []),
    ...(calendar ? [...calendar.calendar_items, ...calendar.not_running] : []),
  ];
  const topics: Record<string, readonly string[]> = {
    'As of': [day],
    Profile: asked.entity_profile
      ? [
          ...pairsOf(asked.entity_profile),
          'What the profile omits is unknown, and each list in it is taken as complete.',
        ]
      : ['None, so nothing is decided.'],
    Event: pairsOf({ ...asked.events, timezone: asked.timezone, calendar: asked.calendar }),
    Release: releases.map(
      ({ name, catalogue, verification }) =>
        `${name}: ${catalogue.title} (${catalogue.nature}, ${catalogue.readiness_label}, ${verification})`,
    ),
    Warning: warningsOf(gathered),
    Classification: (obligations?.classifications ?? []).map(
      ({ label, citations }) => `${label} (${citations.join('; ')})`,
    ),
    'Ruled out': decided.flatMap(({ ruled_out }) =>
      ruled_out.map(({ pack_id, because }) => `${pack_id}: ${because.join('; ')}`),
    ),
    Assumption: rows.flatMap(({ assumptions = [] }) => assumptions),
    'Open question': decided.flatMap(({ questions }) =>
      questions.map(({ fact, subject, question }) => `${fact}${subject ? ` (${subject})` : ''}: ${question}`),
    ),
    Limitation: decided.flatMap(({ packs }) =>
      packs.flatMap(({ pack_id, limitations = [] }) => limitations.map((line) => `${pack_id}: ${line}`)),
    ),
    Receipt: receiptsOf(gathered),
    'Written by': [`lexpin ${version}`],
    Notice: [disclaimer.notice],
    Disclaimer: [disclaimer.disclaimer],
  };
  return Object.entries(topics).flatMap(([topic, lines]) =>
    [...new Set(lines)].map((line) => [topic, line] as const),
  );
}

function pairsOf(given: object): string[] {
  return Object.entries(given).flatMap(([key, value]) => {
    if (value === undefined) return [];
    if (key === 'subjects' && Array.isArray(value))
      return value.map((each) => `subject: ${JSON.stringify(each)}`);
    return `${key}: ${typeof value === 'string' ? value : JSON.stringify(value)}`;
  });
}
