import type { IsoDate } from '../law/dates.js';
import { asPinned, editionName, explain } from './explain.js';
import type { Remark } from './findings.js';
import type { Law, Provision } from './law.js';
import { type Pin, startKey } from './pin.js';

/** A provision on a day, and the pin that it would get. */
export interface Reading {
  readonly provision: Provision;
  readonly pin: Pin;
}

/** How a provision differs from its pin. */
export function compare(was: Pin, now: Reading, law: Law): Remark[] {
  const { citation, status } = now.pin;
  if (status === 'repealed') return was.status === 'repealed' ? [] : [repeal(was, now, law)];
  if (was.status === 'repealed')
    return [
      { rule: 'status-changed', message: `${citation} was pinned as repealed, and is ${inWords(status)}.` },
    ];
  const moved = movedDates(was, now);
  return [...textChanges(was, now, law), ...moved, ...statusChanges(was, now, moved.length > 0)];
}

function repeal(was: Pin, { provision, pin }: Reading, law: Law): Remark {
  const { version, unit } = provision.standing;
  const { basis, redline, changes } = explain('substance', was, provision, law);
  return {
    rule: 'repealed',
    message: `${pin.citation} is repealed${version?.to ? ` from ${version.to}` : ''}.`,
    basis: unit.details.removed_by?.name ?? basis,
    redline,
    changes,
  };
}

function textChanges(was: Pin, { provision, pin }: Reading, law: Law): Remark[] {
  const editions = `${editionName(pin)}, against the pin from ${editionName(was)}`;
  const remarks: Remark[] = [];
  if (was.substance !== pin.substance) {
    const message = `The text of ${pin.citation} has changed in substance in ${editions}.`;
    remarks.push({ rule: 'text-changed', message, ...explain('substance', was, provision, law) });
  } else if (was.sha256 !== pin.sha256) remarks.push(editorialChange(was, { provision, pin }));
  if (was.lead_in !== pin.lead_in) {
    const message = `The words that lead into ${pin.citation}, or close its list, have changed in ${editions}.`;
    remarks.push({ rule: 'lead-in-changed', message, ...explain('lead_in', was, provision, law) });
  }
  return remarks;
}

/** The digest of the substance proves a change editorial, unless the pin's own edition contradicts the pin. */
function editorialChange(was: Pin, { provision, pin }: Reading): Remark {
  const then = was.edition === null ? undefined : asPinned(was, provision);
  if (then && then.standing.unit.sha256 !== was.sha256) {
    return {
      rule: 'unclassified-change',
      message: `The text hash of ${pin.citation} differs from its pin, and the pinned text is not held: ${editionName(was)} has another.`,
      hint: 'The lockfile was edited, or the edition was read from another file. Read the provision, then run `lexpin lock`.',
    };
  }
  return {
    rule: 'editorial-change',
    message: `${pin.citation} has changed only editorially (white space, typography or footnote marks), which passes.`,
  };
}

function movedDates(was: Pin, { provision, pin }: Reading): Remark[] {
  const [old, current] = [was.application.map(startKey), pin.application.map(startKey)];
  if (old.toSorted().join() === current.toSorted().join()) return [];
  const fresh = pin.application.filter((start) => !old.includes(startKey(start)));
  return [
    {
      rule: 'application-date-moved',
      message: `The application date of ${pin.citation} has moved from ${startsInWords(was)} to ${startsInWords(pin)}.`,
      basis: basisOf(provision, fresh.length > 0 ? fresh : pin.application),
      dates: { before: daysOf(was.application), after: daysOf(pin.application) },
    },
  ];
}

function statusChanges(was: Pin, { provision, pin }: Reading, hasMoved: boolean): Remark[] {
  const { citation, status } = pin;
  const waited = new Set(was.application.filter(({ begun }) => !begun).map(startKey));
  const isNew = status === 'in_force' && was.status !== 'in_force';
  const begun = pin.application.filter((start) => start.begun && (isNew || waited.has(startKey(start))));
  if (isNew || begun.length > 0) {
    const from = daysOf(begun).join(' and ') || provision.standing.version?.from;
    const message = `${citation} applies${isNew ? '' : ' in further parts or cases'}${from ? ` from ${from}` : ''}; it did not when it was pinned.`;
    return [{ rule: 'began-to-apply', message, basis: basisOf(provision, begun) }];
  }
  if (status === was.status || hasMoved) return [];
  const rule = was.status === 'not_yet_in_force' ? 'entered-into-force' : 'status-changed';
  return [{ rule, message: `${citation} was pinned as ${inWords(was.status)}, and is ${inWords(status)}.` }];
}

/** The provisions that set these days, each with the act that last changed it. */
function basisOf({ held, standing }: Provision, starts: Pin['application']): string | undefined {
  const days = daysOf(starts);
  const setting = (standing.unit.details.application ?? []).filter(({ from }) => days.includes(from));
  const amended = held.release.diffManifest.editions
    .filter(({ work_iri, to }) => work_iri === held.work.iri && to === standing.edition.date)
    .flatMap(({ changes }) => changes)
    .filter(({ before, after }) => before?.substance !== after?.substance);
  const names = setting.map(({ basis }) => {
    const change = amended.find(({ citation }) => citation === basis);
    return change ? `${basis} (${change.basis})` : basis;
  });
  const bases = names.length > 0 ? names : (standing.version?.basis ?? []).map(({ name }) => name);
  return [...new Set(bases)].join('; ') || undefined;
}

function daysOf(starts: Pin['application']): IsoDate[] {
  return [...new Set(starts.map(({ from }) => from))];
}

function startsInWords({ application }: Pin): string {
  const starts = application.map(({ from, parts }) => (parts ? `${from} (for ${parts.join(', ')})` : from));
  return starts.join(' and ') || 'no known day';
}

function inWords(status: Pin['status']): string {
  return status === 'not_yet_applicable' ? 'in force but not yet applicable' : status.replaceAll('_', ' ');
}
