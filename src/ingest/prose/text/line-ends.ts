import { endsSentence } from '../titles.js';

export const LABEL =
  /^(?:\(?(?:\d{1,4}(?:[.-]\d{1,3})*\p{L}{0,9}|\p{L}|\p{Ll}{2}|[ivxIVX]{1,6})[.)°]|\d{1,2}(?:\.\d{1,2})+|[⁰¹²³⁴-⁹]+\p{Ll}*|[-–—•*·◦▪])(?: |$)/u;
export const HEADING =
  /^(?:(?:\p{Lu}{3,12}\.?|(?:Art|Sec|Sub|Unter|Cha|Part|Tit|Kap|Absch|Teil|Buch|Book|Livre|An[nhl]|App|Sch|Rule|Reg|Cla|Div|Стат|Глав|Разд|Подразд|Парагр|Прилож)\p{Ll}{0,9}\.?|§§?) ?(?:[LRD]\.? ?)?(?:\d[\w.-]*|[IVXLC]+\.?|premier)|\d{1,2}\p{Ll}*)(?:$| [^\p{Ll}(\d])|^Сноска|^Примечание/u;

const CITING_WORD =
  /(?:^|[ ('’])(?:(?:sub-?)?(?:paragraph|section|clause|item|point|article|rule)e?s?|annexe?|chapter|§§?|art\.|abs\.|absatz|absätze|satz|nr\.|nummer|buchstabe|vom|am|zum|(?:под)?пункт\p{L}{0,3}|стать[еия]\p{L}{0,2}|ст\.)$/iu;
const CITING_LIST = /(?:\(\w{1,4}\)|\b\d+\)?)(?:,| and| or| to| und| bis| et| ou| и| или)$/u;
export const PREPOSITION =
  /(?:^| )(?:in|of|to|by|and|or|see|with|under|the|de[mnrs]?|die|nach|mit|gemä(?:ß|ss)|und|oder|bis|du|la|le|à|et|ou|в|и|или)$|,$/u;
export const OPENS_SENTENCE =
  /^(?:The|This|An?|Any|Where|If|Der|Die|Das|Ein|Eine|Ist|Wer|Wird|Hat|Le|La|Les|Une?|Toute?) /;
const GOES_ON =
  /^(?:\d{4}|\S+ (?:and|or|above|below|shall|et|und|настоящ\p{L}+|пункта|статьи) |\(\w+\) of )/u;

/** Whether a line begins as an item or a heading does. It may still be the rest of a sentence. */
export function startsItem(text: string): boolean {
  return LABEL.test(text) || HEADING.test(text);
}

/** Whether an item can follow these words. */
export function endsItem(text: string): boolean {
  return endsSentence(text) || /[;,] (?:and|or|und|oder|sowie|et|ou|и|или)$/u.test(text.slice(-8));
}

/** Whether what looks like a label or a heading only goes on with a sentence: `…under paragraph`, `(2) of…`. */
export function isReference(before: string, text: string): boolean {
  const end = before.slice(-40);
  if (CITING_WORD.test(end)) return true;
  if (!LABEL.test(text)) return PREPOSITION.test(end);
  return !endsSentence(end) && (CITING_LIST.test(end) || (!endsItem(end) && GOES_ON.test(text)));
}
