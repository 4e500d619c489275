import type { Library } from '../../../release/library/library.js';
import { analyserFor, termsOf } from '../../../text/analyser.js';
import type { Decision } from './decide.js';
import { heldBy } from './holders.js';

export function filterOf(
  library: Library,
  { query, duty_holder }: { readonly query?: string; readonly duty_holder?: string },
): (decision: Decision) => boolean {
  const isHeld = duty_holder === undefined ? undefined : heldBy(library, duty_holder);
  const mentions = (words: string, language: string): boolean => {
    const analyse = analyserFor(language);
    const [held, wanted] = [new Set(termsOf(analyse(words))), termsOf(analyse(query ?? ''))];
    return wanted.every((term) => held.has(term));
  };
  return ({ held, norm }) => {
    if (isHeld && !isHeld(norm)) return false;
    if (query === undefined) return true;
    const always = [
      norm.name,
      norm.actor,
      norm.action,
      held.law.cited(norm.cite).citation,
      norm.recipient,
      ...norm.evidence,
    ].join(' ');
    return Object.entries({ en: '', ...norm.labels }).some(([language, label]) =>
      mentions(`${always} ${label}`, language),
    );
  };
}
