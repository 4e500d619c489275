import { type IsoDate, isIsoDate } from '../../law/dates.js';

// Publishers are known by the shape of their paths, so that a copy of one on another origin is read as they are.
const EU =
  /^(https?:\/\/[^/]+)\/resource\/celex\/[03](\d{4}[A-Z]{1,2}\d{3,4}(?:(?:%28|\()\d\d(?:%29|\)))?)(?:-(\d{8}))?$/i;
const UK =
  /^(https?:\/\/[^?]+\/\d+(?:\/[a-z]+\/\w+)*)(\/(?:enacted|made|adopted|created|\d{4}-\d\d-\d\d))(\/data\.\w+)$/;
const ECFR = /^(https?:\/\/[^/]+\/api\/versioner\/v1)\/full\/(\d{4}-\d\d-\d\d)(\/title-(\d+)\.xml.*)$/;
const DAY = /(?<!\d)((?:19|20)\d\d)-?(\d\d)-?(\d\d)(?!\d)/;

/** What a publisher's address says of the text that it serves. */
export type Address =
  | { readonly publisher: 'eu'; readonly origin: string; readonly celex: string }
  | { readonly publisher: 'uk'; readonly undated: string }
  | { readonly publisher: 'ecfr'; readonly api: string; readonly title: string }
  | { readonly publisher: 'other' };

export function addressOf(url: string): Address {
  const [, origin, celex] = EU.exec(url) ?? [];
  // Without its sector and its date, the number is the same for the act and its consolidations.
  if (origin && celex) return { publisher: 'eu', origin, celex: decodeURIComponent(celex).toUpperCase() };
  if (UK.test(url)) return { publisher: 'uk', undated: url.replace(UK, '$1$3') };
  const [, api, , , title] = ECFR.exec(url) ?? [];
  return api && title ? { publisher: 'ecfr', api, title } : { publisher: 'other' };
}

/** The date of the edition that a known publisher's address is fixed to. */
export function dateIn(url: string): IsoDate | null {
  return dayIn(EU.exec(url)?.[3] ?? (UK.exec(url) ?? ECFR.exec(url))?.[2] ?? '');
}

/** An address is taken to serve today's text unless it is a kind that does not, or has a day in it. */
export function servesNewest(url: string): boolean {
  const isFixed = addressOf(url).publisher !== 'other' || url.startsWith('https://publications.europa.eu/');
  return !isFixed && dayIn(url) === null;
}

/** A portion's address in the edition that another address is of. */
export function inEditionOf(other: string, portion: string): string {
  const date = dateIn(other);
  if (ECFR.test(portion)) return date === null ? portion : ecfrOn(date, portion);
  return portion.replace(UK, `$1${UK.exec(other)?.[2] ?? ''}$3`);
}

export function ecfrOn(date: IsoDate, url: string): string {
  return url.replace(ECFR, `$1/full/${date}$3`);
}

function dayIn(text: string): IsoDate | null {
  const day = DAY.exec(text)?.slice(1).join('-') ?? '';
  return isIsoDate(day) ? day : null;
}
