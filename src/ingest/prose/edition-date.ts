import { type IsoDate, isIsoDate } from '../../law/dates.js';
import { isoDate, writtenDate } from '../dates.js';

/** Words that date the text as it stands, the surest first. `In force from` dates only the act. */
const CUES = [
  String.raw`(?<!\p{L})(?:stand(?: am| vom)?|état (?:le|au)|version (?:en vigueur|consolidée|à jour) (?:au|du)|по состоянию на|редакция от|ред\. от|(?:current|consolidated|updated|amended|version|law) (?:as )?(?:at|of|to|up to))`,
  String.raw`(?:^|[|(·•;,.–—-] ?)(?:effective(?: date| from| as of| on)?|date effective|valid from|gültig ab|date d['’](?:effet|entrée en vigueur)|дата вступления в силу|действует с)`,
  String.raw`(?:^|[|(·•;,.–—-] ?)(?:last (?:updated|revised|modified|amended)(?: on)?|version date|revision date|as (?:at|of)|dernière mise à jour|mise à jour(?: le)?|letzte aktualisierung)`,
].map((cue) => new RegExp(String.raw`${cue} ?[:|]? ?(?=\d|\p{L}+ \d)(.{6,30})`, 'giu'));

/** The date that the lines before the first provision give their edition, if they give only one. */
export function editionDate(front: readonly string[], language: string | null): IsoDate | null {
  const [state, effective, updated] = CUES.map((cue) => [
    ...new Set(
      front.flatMap((text) => Array.from(text.matchAll(cue), ([, words = '']) => dateIn(words, language))),
    ),
  ]);
  // A policy that took effect long ago and was updated since is the text of the update.
  const dates = state?.length ? [state] : [effective ?? [], updated ?? []].filter(({ length }) => length > 0);
  if (dates.some((found) => found.length > 1 || found[0] === null)) return null;
  return (
    dates
      .flat()
      .toSorted((a, b) => String(a).localeCompare(String(b), 'en'))
      .at(-1) ?? null
  );
}

/** The date that opens the words. `01/02/2024` is none, since it is read both ways. */
export function dateIn(words: string, language: string | null): IsoDate | null {
  const iso = /^\d{4}-\d\d-\d\d/.exec(words)?.[0];
  if (iso) return isIsoDate(iso) ? iso : null;
  const [, first, separator, second, year] = /^(\d{1,2})([./-]) ?(\d{1,2})\2 ?(\d{4})/.exec(words) ?? [];
  if (first === undefined || second === undefined) {
    const written = words.replace(/(?<=\d)(?:st|nd|rd|th|er)\b/, '');
    return /^(?:\d{1,2}\.? (?:of )?\p{L}+|\p{L}+ \d{1,2}),? \d{4}/u.test(written)
      ? writtenDate(written, language ?? 'en')
      : null;
  }
  const [dayFirst, monthFirst] = [isoDate(year, second, first), isoDate(year, first, second)];
  const orders = separator === '.' && language !== 'en' ? [dayFirst] : [dayFirst, monthFirst];
  const [date, other] = new Set(orders.filter(Boolean));
  return other === undefined ? (date ?? null) : null;
}
