import { sourceBytes } from '../sources/read-file.js';
import { parseApart } from './parse-apart.js';
import type { ProbeTarget, SourceRead } from './probe.js';
import { knownLikenesses, likenessOf } from './same-act.js';
import { type Failure, requireTheAct, unreadable } from './visit.js';

/** A probe of a file on this machine, for the command line alone. Nothing that takes an address calls it. */
export async function probeFile(
  path: string,
  target: Omit<ProbeTarget, 'url'>,
): Promise<SourceRead | Failure> {
  try {
    const text = await parseApart([sourceBytes(path)]);
    requireTheAct(text, '', knownLikenesses(target));
    const { date, digest } = text;
    const validators = { url: path, seen: [], likeness: likenessOf(text) };
    return {
      outcome: 'read',
      edition: { url: path, date },
      digest,
      newer_editions: 'none',
      text,
      validators,
    };
  } catch (error) {
    const failure = unreadable(path, error);
    return failure.code === 'file_not_found' ? { ...failure, outcome: 'outage' } : failure;
  }
}
