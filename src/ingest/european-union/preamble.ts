import { draft, type Draft } from '../draft.js';
import { opensRecital } from '../numbering/formulas.js';
import { nameOf, splitLabel } from '../numbering/labels.js';
import type { Line } from '../numbering/line.js';
import { nest } from '../numbering/nesting.js';
import type { Scribe } from '../numbering/scribe.js';

/** Reads the recitals from what stands between an act's title and its enacting terms. */
export function readPreamble(preamble: readonly Line[], scribe: Scribe): Draft[] {
  const lines = preamble.flatMap(splitLabel);
  const opens = recitalTest(lines);
  const enacting = lines.findLast(({ role }) => role === 'text');
  const recitals: { unit: Draft; body: Line[] }[] = [];
  let isEnacted = false;
  for (const [index, current] of lines.entries()) {
    const recital = recitals.at(-1);
    if (current === enacting && current.label === null && current.depth === 0) {
      isEnacted = true;
      scribe.discard('enacting_formula', current);
    } else if (opens(current, index)) {
      const { label: num, text } = current;
      const unit = draft('recital', 'rec', { num, label: num === null ? null : nameOf(num), text });
      scribe.annotate(unit, current);
      recitals.push({ unit, body: [] });
    } else if (current.role === 'group') scribe.discard('preamble_heading', current);
    else if (recital && !isEnacted) recital.body.push(current);
    else scribe.discard(current.role === 'row' || isEnacted ? 'contents' : 'citation', current);
  }
  for (const { unit, body } of recitals) nest(unit, body, scribe);
  return recitals.map(({ unit }) => unit);
}

function recitalTest(lines: readonly Line[]): (current: Line, index: number) => boolean {
  if (lines.some(isNumbered)) return isNumbered;
  if (lines.some(({ text }) => opensRecital(text)))
    return ({ text, label }) => label === null && opensRecital(text);
  // Some languages announce their unnumbered recitals once, with a colon.
  const announced = lines.findIndex(({ text }) => text.endsWith(':'));
  return ({ role, label }, index) => announced >= 0 && index > announced && role === 'text' && label === null;
}

function isNumbered({ label, depth, role }: Line): boolean {
  return depth === 0 && role === 'text' && /^\(?\d+ ?\p{L}*[).]$/u.test(label ?? '');
}
