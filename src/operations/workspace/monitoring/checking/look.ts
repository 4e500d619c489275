import { LexpinError, messageOf } from '../../../../law/errors.js';
import { heldEditions } from '../../../../pack/watching/sources.js';
import type { Probe, ProbeTarget, ProbeValidators } from '../../../../pack/watching/probe.js';
import type { WatchedSourceRow, WatchRow } from '../../../../workspace/watches/rows.js';
import { opening } from '../../../envelope/paging.js';
import type { Context } from '../../../operation.js';
import type { Reading } from './findings.js';
import { type Target, wayTo } from './targets.js';

const LONGEST_CAUSE = 400;

type Read = Pick<WatchedSourceRow, 'edition_url' | 'edition_date' | 'newer_editions' | 'validators'> & {
  readonly reading: string;
};
type Failed = Pick<WatchedSourceRow, 'cause'> & {
  readonly failure: NonNullable<WatchedSourceRow['failure']>;
};

/** What one look at a source found, in the form in which it is stored. */
export type Look = Read | Failed;

/** Reads a watch's file. Only the command line has one. */
type FileReader = (path: string, target: Omit<ProbeTarget, 'url'>) => Promise<Probe>;

/** The schedule and the command line wait longer than a caller of an operation can. */
export const UNHURRIED_SECONDS = 120;

export interface Means {
  /** For all the sources of one watch. */
  readonly seconds: number;
  /** Ends a check without a record: a server that stops has learnt nothing of the publisher. */
  readonly stopping?: AbortSignal;
  readonly readFile?: FileReader | undefined;
}

export async function lookAt(
  target: Target,
  watch: WatchRow,
  before: WatchedSourceRow | undefined,
  context: Context,
  { seconds, stopping, readFile }: Means,
): Promise<Look> {
  const { act, language, url } = target;
  const deadline = AbortSignal.timeout(seconds * 1000);
  try {
    if (act) requireComparable(act, language);
    const validators = before?.validators ? (JSON.parse(before.validators) as ProbeValidators) : undefined;
    const signal = AbortSignal.any([deadline, ...(stopping ? [stopping] : [])]);
    const expected = { language, validators, ...act };
    const fetched = async (): Promise<Probe> => {
      const { network } = wayTo(url, watch.origin, context);
      const { probeSource } = await import('../../../../pack/watching/probe.js');
      return probeSource({ url, ...expected }, { ...network, signal });
    };
    const probe = await (watch.origin === 'file' && readFile ? readFile(url, expected) : fetched());
    if ('cause' in probe) {
      if (deadline.aborted) return failed('unreachable', `\`${url}\` gave no whole answer in ${seconds} s`);
      return failed(probe.outcome === 'outage' ? 'unreachable' : probe.outcome, probe.cause, probe.hint);
    }
    // "Not modified" means the text of the last check, which may well differ from the release.
    const { text } = probe.outcome === 'read' ? probe : (JSON.parse(before?.reading ?? '') as Reading);
    const { edition, newer_editions } = probe;
    return {
      reading: JSON.stringify({ text, edition }),
      edition_url: edition.url,
      edition_date: edition.date,
      newer_editions,
      validators: JSON.stringify(probe.validators),
    };
  } catch (error) {
    if (!(error instanceof LexpinError)) context.reportFault(error, watch.source_watch_id);
    const { code, hint } = error instanceof LexpinError ? error : {};
    return failed(code === 'address_refused' ? 'refused' : 'unreadable', messageOf(error), hint);
  }
}

/** With nothing to differ from, any text would seem to agree. */
export function requireComparable({ release, work }: NonNullable<Target['act']>, language: string): void {
  const held = heldEditions(release, work, language);
  if (!held?.editions.at(-1)?.partial) return;
  throw new LexpinError(
    'invalid_arguments',
    `\`${release.pack}\` only cites ${held.act.designation}, so it has no text to compare a source with.`,
    { hint: 'Watch the address alone, without the pack.' },
  );
}

/** A cause may quote what a publisher sent. */
function failed(failure: Failed['failure'], cause: string, hint?: string): Failed {
  const said = `${cause.replace(/\.$/, '')}. ${hint ?? ''}`.replaceAll(/[\s\p{Cc}]+/gu, ' ');
  return { failure, cause: opening(said, LONGEST_CAUSE).trim() };
}
