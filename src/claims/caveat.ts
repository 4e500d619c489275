import { wordsOf } from '../text/words.js';
import { type Outcome, unchecked } from './check.js';

/** A reason not to hold a particular against the law, with the draft's words that raise it. */
export interface Caveat {
  readonly reason: string;
  readonly cue: string;
}

/** A caveat falls away where its words are the provision's own, as "national law" and "proposed" often are. */
export function withCaveats(outcome: Outcome, caveats: readonly (Caveat | undefined)[]): Outcome {
  const run = (text = ''): string => ` ${wordsOf(text).join(' ')} `;
  const source = run(`${outcome.source_text ?? ''} ${outcome.provision?.standing.unit.text ?? ''}`);
  const standing = caveats.find(
    (caveat) => caveat && (wordsOf(caveat.cue).length === 0 || !source.includes(run(caveat.cue))),
  );
  return standing ? unchecked(standing.reason) : outcome;
}
