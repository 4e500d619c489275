import { draft, type Draft } from '../draft.js';
import { opensRecital } from '../numbering/formulas.js';
import type { Scribe } from '../numbering/scribe.js';
import { fill } from './body.js';
import type { ProseLine } from './lines.js';
import { endsSentence } from './titles.js';

const ANNOUNCES_RECITALS =
  /(?:(?:^| )whereas|^recitals|considérant ce qui suit|in erwägung (?:nachstehender|folgender) gründe|considerando (?:lo siguiente|quanto segue)) ?:?$/iu;
const ENACTS =
  /\b(?:be it (?:therefore )?enacted|enacts|ha(?:s|ve) (?:adopted|agreed)|hereby (?:enacts|orders)|beschlie(?:ss|ß)t|beschlossen|verordnet|erlassen:|(?:ont|a) (?:adopté|arrêté)|décrète|promulgue)|постановля/iu;
const NUMBERED = /^(\((\d{1,3})\)|(\d{1,3})[.)])(?: |$)/;

export function discard(kind: string, current: ProseLine, scribe: Scribe): void {
  scribe.discard(kind, { ...current, text: `${current.marginal ?? ''} ${current.text}` });
}

/** Reads what precedes the first provision. Of an act that leaves the recitals; a policy's opening words are kept. */
export function readFront(front: readonly ProseLine[], isPolicy: boolean, scribe: Scribe): Draft[] {
  const recitals: { unit: Draft; body: ProseLine[] }[] = [];
  const rest: ProseLine[] = [];
  let place: 'preface' | 'recitals' | 'enacted' = 'preface';
  for (const current of front) {
    const { text } = current;
    const [opening = '', num = null, bracketed, dotted] = NUMBERED.exec(text) ?? [];
    const isNext = Number(bracketed ?? dotted) === recitals.length + 1;
    const isAnnouncement = ANNOUNCES_RECITALS.test(text.slice(-60));
    if (
      !isAnnouncement &&
      ((isNext && (place === 'recitals' || (bracketed && !isPolicy))) || opensRecital(text))
    ) {
      const unit = draft('recital', 'rec', { num });
      recitals.push({ unit, body: [{ ...current, text: text.slice(opening.length) }] });
      place = 'recitals';
      continue;
    }
    const enacts = ENACTS.test(text) && (text.length < 200 || /^(?:be it|now)/i.test(text));
    if (isAnnouncement) place = 'recitals';
    else if (enacts && recitals.length > 0) place = 'enacted';
    ((place === 'recitals' && !isAnnouncement && recitals.at(-1)?.body) || rest).push(current);
  }
  for (const { unit, body } of recitals) fill(unit, body, scribe);
  const isAct =
    !isPolicy ||
    recitals.length > 0 ||
    rest.some(({ text }) => /\bbe it (?:\w+ )?enacted|\benacts\b|^An Act to /i.test(text));
  const start = isAct ? -1 : rest.findIndex(isOpeningWords);
  for (const current of start < 0 ? rest : rest.slice(0, start)) discard('preface', current, scribe);
  if (start < 0) return recitals.map(({ unit }) => unit);
  const preamble = draft('division', 'preamble');
  fill(preamble, rest.slice(start), scribe);
  return [preamble];
}

function isOpeningWords({ text, level, role }: ProseLine): boolean {
  const isField = /^[^:.]{1,30}: /.test(text) || role === 'row';
  return level === undefined && !isField && endsSentence(text) && text.split(' ').length > 5;
}
