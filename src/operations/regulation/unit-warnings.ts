import type { IsoDate } from '../../law/dates.js';
import type { Edition } from '../../release/corpus/catalogue.js';
import type { StoredUnit } from '../../release/corpus/stored-unit.js';
import { editionOn, type Editions } from '../../release/time/editions.js';
import { inEffectOn } from '../../release/time/standing.js';
import { isLaw, textOf } from './match.js';
import type { Found, Text } from './pinpoint.js';
import { renumbering } from './renumbering.js';

const MOST_FROM_SOURCE = 4;
const MOST_NAMED = 3;

/** What a reader must know of the edition that answers for a day. */
export function editionWarnings({ held: { work, release }, editions }: Text, day: IsoDate): string[] {
  const {
    date,
    language,
    warning,
    partial,
    has_text: hasText,
    text_hint: hint = `Run \`lexpin add ${release.pack}\``,
    short_title: title,
  } = editionOn(editions, day);
  if (partial) {
    return [
      `The text of ${title} is not attached: the pack lists only the provisions that it cites, and their status on ${day} is not checked.`,
    ];
  }
  const newer = work.editions.findLast(
    (other) => date !== null && other.date !== null && other.date > date && other.date <= day,
  );
  const stale =
    newer &&
    `The \`${language}\` text of ${title} is of ${date}; a later edition (${newer.date}) is held only in \`${newer.language}\`.`;
  return [
    date === null &&
      `The text of ${title} is undated: it is given for any day, and may not be the law on ${day}.`,
    date !== null &&
      work.in_force_from === null &&
      `When ${title} enters into force and applies is not modelled: an edition counts from its own date.`,
    warning ?? stale,
    work.in_force_from === null && missedAmendments(editions, day),
    !hasText &&
      `The official text of ${title} is not fetched, so definitions and derogations are not checked. ${hint}.`,
  ].filter((line) => typeof line === 'string');
}

/** Files that a user gave may skip an edition, and the next one then lists an amendment that was already out. */
function missedAmendments(editions: Editions, day: IsoDate): string | undefined {
  const governing = editionOn(editions, day);
  const next = editions[editions.indexOf(governing) + 1];
  const missed = (next?.amendments ?? []).filter(
    ({ kind, name, date }) =>
      kind === 'amendment' &&
      date !== null &&
      date <= day &&
      !governing.amendments.some((known) => known.name === name),
  );
  if (missed.length === 0) return undefined;
  return `This text of ${governing.short_title} lacks ${missed.map(({ name }) => name).join('; ')}, published by ${day} and perhaps already in effect. The next held edition is of ${next?.date}.`;
}

/** What a reader must know of one unit on a day, beyond its status. */
export function unitWarnings(found: Found, day: IsoDate): string[] {
  const { unit, status, version, versions } = found.standing;
  const later = [...new Set(daysOf(unit).filter((from) => from > day))];
  const corrections = (version?.basis ?? []).filter(({ corrected_on: on }) => on !== undefined && on > day);
  const successor = versions.find(({ from }) => from !== null && from === version?.to && from > day);
  const end = successor ? `reads differently from ${successor.from}` : `is repealed from ${version?.to}`;
  const changes = successor?.basis ?? [];
  const isInexact = changes.some(({ effective_on: on }) => on !== undefined && on < (version?.to ?? ''));
  const missed = version?.to === nextEditionOf(found)?.date ? inEffectOn(changes, day) : [];
  // British law has no step between enactment and commencement, so nothing there is in force before it applies.
  const isBritish = found.held.release.catalogue.jurisdiction === 'GB';
  const waiting = isBritish ? 'is enacted but does not commence' : 'is in force but does not apply';
  const own = [
    status === 'not_yet_applicable' && `${waiting} until ${later[0]}`,
    status === 'in_force' &&
      later.length > 0 &&
      `applies only in part on ${day}; other parts or cases start on ${later.join(' and ')}`,
    renumbering(found, day),
    ...(isLaw(found)
      ? [
          ...corrections.map(({ name }) => `is shown as corrected after ${day}, by ${name}`),
          missed.length > 0 &&
            `had been amended by ${day}, which this text of ${found.standing.edition.date} does not show: ${missed
              .slice(0, MOST_NAMED)
              .map(({ name }) => name)
              .join('; ')}`,
          version?.to && (isInexact ? `${end} at the latest` : end),
          movedDays(found, day),
        ]
      : []),
  ].flatMap((line) => (line ? `${unit.citation} ${line}.` : []));
  return [...own, ...sourceWarnings(found)];
}

function nextEditionOf({ editions, standing }: Found): Edition | undefined {
  return editions[editions.indexOf(standing.edition) + 1];
}

/** What the source says of the unit, of those inside it, and of those round it. */
function sourceWarnings(found: Found): string[] {
  const { unit } = found.standing;
  const text = textOf(found);
  const lines = new Map<string, string>();
  for (const { citation, details } of [...text.subtreeOf(unit), ...text.ancestorsOf(unit).toReversed()]) {
    for (const warning of details.warnings ?? [])
      if (!lines.has(warning)) lines.set(warning, `${citation}: ${warning}`);
  }
  const shown = [...lines.values()].slice(0, MOST_FROM_SOURCE);
  const rest = lines.size - shown.length;
  return rest > 0 ? [...shown, `${unit.citation} has ${rest} more such warnings; ask for its parts.`] : shown;
}

/** A start date that has not come can still be moved, and the release may already know that it was. */
function movedDays({ standing }: Found, day: IsoDate): string | undefined {
  const latest = standing.version?.editions.at(-1);
  if (!latest || latest.edition.id <= standing.edition.id) return undefined;
  const coming = (unit: StoredUnit): string =>
    [...new Set(daysOf(unit).filter((from) => from > day))].join(' and ');
  if (coming(latest.unit) === coming(standing.unit) || coming(standing.unit) === '') return undefined;
  return `has other start dates in the edition of ${latest.edition.date}: ${coming(latest.unit)}`;
}

function daysOf(unit: StoredUnit): IsoDate[] {
  return (unit.details.application ?? []).map(({ from }) => from);
}
