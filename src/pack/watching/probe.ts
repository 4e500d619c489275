import type { IsoDate } from '../../law/dates.js';
import { withDeadline } from '../../net/deadline.js';
import type { NetworkOptions } from '../../net/options.js';
import type { ServedRelease } from '../../release/library/served-release.js';
import { dateIn, servesNewest } from './addresses.js';
import { newerEditions, seriesOf } from './newer-editions.js';
import { knownLikenesses, type Likeness, likenessOf } from './same-act.js';
import { heldEditions, sourcesOf } from './sources.js';
import type { ParsedText } from './text.js';
import { type Failure, type Seen, type Served, type Visit, visitor } from './visit.js';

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
const LARGEST_SOURCE = 64 * 1024 * 1024;
const LAST_DAY = '9999-12-31';

/** Fetches a source, looks for a newer edition, and parses the newest. It stores nothing, and throws no refusal. */
export function probeSource(target: ProbeTarget, options: NetworkOptions = {}): Promise<Probe> {
  const { retries = RETRIES, timeoutMs = ATTEMPT_MS, maxBytes = LARGEST_SOURCE } = options;
  return withDeadline(options.totalTimeoutMs ?? PROBE_MS, options.signal, (signal) =>
    probe(target, { ...options, retries, timeoutMs, maxBytes, signal }),
  );
}

async function probe(target: ProbeTarget, network: NetworkOptions): Promise<Probe> {
  const { url, language, validators } = target;
  const portions = heldPortions(target);
  const visit = visitor({ language, portions, known: knownLikenesses(target), network });
  const seenAt = (address?: string): Seen | undefined =>
    validators?.seen.find((seen) => seen.url === address);
  const last = seenAt(validators?.url);

  const watched = await visit(url, seenAt(url));
  if (watched.outcome === 'refused') return watched;
  const { listed, guesses } = await newerEditions(url, network);
  const held = portions.find((portion) => seriesOf(portion) === seriesOf(url));
  const visits = new Map<string | null | undefined, Visit>([[url, watched]]);
  const reached: Served[] = watched.outcome === 'served' ? [watched] : [];
  // An edition that is older than one at hand is not worth a request.
  const isBehind = (address: string): boolean =>
    reached.some(({ seen }) => (seen.date ?? '') > (dateIn(address) ?? LAST_DAY));
  for (const address of [listed, ...guesses, last?.url, held]) {
    if (!address || visits.has(address) || isBehind(address)) continue;
    const visited = await visit(address, seenAt(address));
    visits.set(address, visited);
    if (visited.outcome === 'served') reached.push(visited);
  }
  const failureAt = (address?: string | null): Failure | undefined => {
    const visited = visits.get(address);
    return visited?.outcome === 'served' ? undefined : visited;
  };

  const newest = reached.toSorted((a, b) => rankOf(b.seen).localeCompare(rankOf(a.seen), 'en'))[0];
  if (!newest) return failureAt(last?.url) ?? (watched as Failure);
  const { date, digest } = newest.seen;
  const isLater = last !== undefined && digest !== last.digest && (date ?? '') > (last.date ?? '');
  // The older text at another address is not the law going back.
  const lost = digest === last?.digest || isLater ? undefined : failureAt(last?.url);
  if (lost) return lost;
  const unread = (dateIn(listed ?? '') ?? '') > (date ?? '') ? failureAt(listed) : undefined;
  if (unread && !isLater)
    return {
      ...unread,
      cause: `The publisher lists an edition of ${dateIn(listed ?? '')}, but ${unread.cause}`,
    };

  const read = newest.text || digest === last?.digest ? newest : await visit(newest.seen.url, undefined);
  if (read.outcome !== 'served') return read;
  const isNewest = servesNewest(read.seen.url) || (listed !== undefined && !unread);
  const found = {
    edition: { url: read.seen.url, date: read.seen.date },
    digest: read.seen.digest,
    newer_editions: isNewest ? 'none' : 'unknown',
  } as const;
  const kept = { url: read.seen.url, seen: reached.map((one) => (one === newest ? read : one).seen) };
  const { text } = read;
  return text
    ? { outcome: 'read', ...found, text, validators: { ...kept, likeness: likenessOf(text) } }
    : { outcome: 'not_modified', ...found, validators: { ...(validators as ProbeValidators), ...kept } };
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

/** By date. An address that always serves the newest text wins over any other, and the watched one wins a tie. */
function rankOf({ url, date }: Seen): string {
  return `${Number(servesNewest(url))}${date ?? ''}`;
}
