import type { IsoDate } from '../../law/dates.js';
import { withDeadline } from '../../net/deadline.js';
import type { NetworkOptions } from '../../net/options.js';
import type { ServedRelease } from '../../release/library/served-release.js';
import { type Failure, type Seen, type Visit, visitor } from './visit.js';
import { type Lead, leadAt, newerEditions, seriesOf } from './newer-editions.js';
import { heldLikeness, type Likeness, likenessOf } from './same-act.js';
import { heldEditions, sourcesOf } from './sources.js';
import type { ParsedText } from './text.js';

/** What one probe hands to the next. It is a few kilobytes of JSON, to be stored and given back as it is. */
export interface ProbeValidators {
  /** The address of the edition that was reported. */
  readonly url: string;
  readonly likeness: Likeness;
  readonly seen: readonly Seen[];
}

export interface ProbeTarget {
  readonly url: string;
  readonly language: string;
  /** From the last probe that gave any. Without them, a probe never answers `not_modified`. */
  readonly validators?: ProbeValidators | undefined;
  /** With `work`, the IRI of one of its acts: what the source has to be. */
  readonly release?: ServedRelease | undefined;
  readonly work?: string | undefined;
}

interface Reached {
  /** The newest edition that was found. */
  readonly edition: { readonly url: string; readonly date: IsoDate | null };
  /** Of the parsed text: equal digests are equal law. */
  readonly digest: string;
  /** `unknown`: the address is fixed to one edition, and nothing told whether a later one exists. */
  readonly newer_editions: 'none' | 'unknown';
  readonly validators: ProbeValidators;
}

export type SourceRead = Reached & { readonly outcome: 'read'; readonly text: ParsedText };
export type Probe = SourceRead | (Reached & { readonly outcome: 'not_modified' }) | Failure;

const RETRIES = 2;
const ATTEMPT_MS = 45_000;
const PROBE_MS = 120_000;

/** Fetches a source, looks for a newer edition, and parses the newest. It stores nothing, and throws no refusal. */
export function probeSource(target: ProbeTarget, options: NetworkOptions = {}): Promise<Probe> {
  const { retries = RETRIES, timeoutMs = ATTEMPT_MS, totalTimeoutMs = PROBE_MS } = options;
  return withDeadline(totalTimeoutMs, options.signal, (signal) =>
    probe(target, { ...options, retries, timeoutMs, signal }),
  );
}

async function probe(target: ProbeTarget, network: NetworkOptions): Promise<Probe> {
  const { url, language, validators, release, work } = target;
  const portions = heldPortions(target);
  const known = [
    release && work !== undefined && heldLikeness(release, work, language),
    validators?.likeness,
  ];
  const visit = visitor({ language, portions, known: known.filter((one) => !!one), network });
  const seenAt = (address: string): Seen | undefined => validators?.seen.find((seen) => seen.url === address);
  const last = validators && seenAt(validators.url);

  const watched = await visit(leadAt(url), seenAt(url));
  if (watched.outcome === 'refused') return watched;
  const { leads, listed } = await newerEditions(url, network);
  const earlier = [last?.url, portions.find((portion) => seriesOf(portion) === seriesOf(url))];
  const visits = new Map<string, Visit>([[url, watched]]);
  for (const lead of [...leads, ...earlier.flatMap((address) => (address ? leadAt(address) : []))]) {
    if (!visits.has(lead.url) && !isBehind(lead, [...visits.values()]))
      visits.set(lead.url, await visit(lead, seenAt(lead.url)));
  }

  const reached = [...visits.values()].flatMap((one) => ('seen' in one ? one : []));
  const [newest] = reached.toSorted((a, b) => compare(b.seen, a.seen));
  if (!newest) return watched as Failure;
  const { date, digest } = newest.seen;
  // An older text at another address is not the law going back, and a listed edition that cannot be had is no calm.
  const missed = [
    last && (last.date ?? '') > (date ?? '') ? last.url : undefined,
    listed && listed > (date ?? '') && (!last || last.digest === digest) ? leads[0]?.url : undefined,
    last && last.digest === digest ? leads.find((lead) => leadAt(lead.url).isNewest)?.url : undefined,
  ];
  for (const address of missed) {
    const failed = address === undefined ? undefined : visits.get(address);
    if (
      failed &&
      'cause' in failed &&
      !(failed.isAbsent && leadAt(address ?? '').isNewest && address !== last?.url)
    )
      return failed;
  }

  const isSame = validators && !newest.text && digest === last?.digest;
  const read = isSame || newest.text ? newest : await visit(leadAt(newest.seen.url), undefined);
  if ('cause' in read) return read;
  const isNewest =
    reached.some(({ seen }) => leadAt(seen.url).isNewest) ||
    (listed !== undefined && (listed ?? '') <= (date ?? ''));
  const common = {
    edition: { url: read.seen.url, date: read.seen.date },
    digest: read.seen.digest,
    newer_editions: isNewest ? 'none' : 'unknown',
  } as const;
  const kept = { url: read.seen.url, seen: reached.map((one) => (one === newest ? read : one).seen) };
  if (read.text)
    return {
      outcome: 'read',
      ...common,
      text: read.text,
      validators: { ...kept, likeness: likenessOf(read.text) },
    };
  return { outcome: 'not_modified', ...common, validators: { ...(validators as ProbeValidators), ...kept } };
}

/** The addresses of the release's newest edition, if the watched address is of that series. */
function heldPortions({ url, language, release, work }: ProbeTarget): readonly string[] {
  const held = release && work !== undefined ? heldEditions(release, work, language) : undefined;
  if (!release || !held) return [];
  const source = sourcesOf(release).find(
    (one) => one.work_iri === held.act.iri && one.language === held.editions[0]?.language,
  );
  return source?.portions.some((portion) => seriesOf(portion) === seriesOf(url)) ? source.portions : [];
}

/** An edition that is older than one already at hand is not worth a request. */
function isBehind({ date }: Lead, visits: readonly Visit[]): boolean {
  return date !== null && visits.some((visit) => 'seen' in visit && (visit.seen.date ?? '') > date);
}

/** By date. An address that always serves the newest text wins over any other. */
function compare(first: Seen, second: Seen): number {
  const [one = '', other = ''] = [first, second].map(
    ({ url, date }) => `${Number(leadAt(url).isNewest)}${date ?? ''}`,
  );
  return Number(one > other) - Number(one < other);
}
