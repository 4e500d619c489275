import type { Draft } from '../draft.js';
import { bareHeading, labelOfNumber } from '../federal/numbers.js';

type Titles = Pick<Draft, 'num' | 'label' | 'heading'>;

const SECTION = /^(?:§§?|Sec(?:tion|s?\.)) ?|^(?=\d)/;
const SECTION_NUMBER = /^[\w.()–-]+(?:(?: ?[—–-] ?|, | through | to )(?:§ ?)?\d+(?:-\d+)?\.[\w.()–-]+)*/;
const DIVISION = /^(?:(?:sub)?(?:title|chapter|part)s?) ([A-Z\d][\w.]*(?:[–-][\w.]+)*)(?=$|[ —:]|--)/i;
const ANNEX =
  /^(Appendi(?:x|ces|xes)|Supplement|Exhibit|Schedule|Table|Figure|Attachment|Annex)s? (?:No\. )?(?!to |of )([A-Z\d][\w.()–-]{0,20})(?=$|[ —:])/i;
const ANNEX_OWNER =
  /^(?:\w+)?(?: to (?:\d+ CFR )?(?:(?:Sub)?(?:part|chapter)s?|§) ?[\w.–-]+(?: of (?:Sub)?part [\w–-]+)*)/i;

/** `§ 164.404 Notification to individuals.` */
export function sectionTitles(title: string): Titles {
  const sign = SECTION.exec(title)?.[0];
  const number = sign === undefined ? undefined : SECTION_NUMBER.exec(title.slice(sign.length))?.[0];
  if (sign === undefined || number === undefined) return titles(title, '', null);
  return titles(title, sign + number, labelOfNumber(number));
}

/** `Subpart C—Security Standards`. A subject group has no number. */
export function divisionTitles(title: string): Titles {
  const [num = '', number = ''] = DIVISION.exec(title) ?? [];
  return titles(title, num, labelOfNumber(number));
}

/** `Appendix A to Part 1026—Effect on State Laws`. Other kinds keep their word, as a part can have both an Appendix I and a Supplement I. */
export function annexTitles(title: string): Titles {
  const [named = '', word = '', number = ''] = ANNEX.exec(title) ?? [];
  const owner = ANNEX_OWNER.exec(title.slice(named.length))?.[0] ?? '';
  const prefix = /^appendi/i.test(word) ? '' : word.toLowerCase().replace('supplement', 'supp');
  return titles(title, named + owner, labelOfNumber(`${prefix} ${number}`));
}

function titles(title: string, num: string, label: string | null): Titles {
  return { num: num || null, label, heading: bareHeading(title.slice(num.length).replace(/^[ :—–-]+/, '')) };
}
