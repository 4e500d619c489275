import type { Identity } from '../../ingest/reading.js';
import { dayOf, type IsoDate, isIsoDate } from '../../law/dates.js';
import { LexpinError } from '../../law/errors.js';
import { splitDate } from './loose-files.js';

/** Where the source of an identifier is, and what the identifier itself says of it. */
export interface Located {
  readonly address: string;
  readonly language?: string;
  readonly implied: Partial<Pick<Identity, 'url' | 'date' | 'language' | 'jurisdiction' | 'document'>>;
}

interface Scheme {
  readonly form: string;
  /** `undefined` if what follows the colon is malformed. */
  locate(name: string, date: IsoDate | null, language: string | undefined): Located | undefined;
}

const CELEX = /^(\d)(\d{4}[A-Z]{1,2}(?:\d{3,4}(?:\(\d\d\))?|\/TXT)(?:R\(\d\d\))?)(?:-(\d{4})(\d\d)(\d\d))?$/;

const SCHEMES = new Map<string, Scheme>([
  [
    'celex',
    { form: '`celex:32024R2847`, or for a consolidated text `celex:02016R0679-20160504`', locate: celex },
  ],
  ['uk', { form: '`uk:ukpga/2018/12`, with `@2023-01-01`, `@enacted` or `@made` if wanted', locate: uk }],
  [
    'ecfr',
    { form: '`ecfr:45/164` or, for a subpart, `ecfr:45/164/D`, with `@2026-07-01` if wanted', locate: ecfr },
  ],
  ['gii', { form: "`gii:bgb`, without a date: only today's text is served", locate: gii }],
]);

/** One letter before a colon is a drive. */
export function isIdentifier(argument: string): boolean {
  return /^(?:[a-z][a-z-]+|s3):/i.test(argument);
}

export function locateSource(argument: string, language: string | undefined): Located {
  const { path, date } = splitDate(argument);
  const [, prefix = '', name = ''] = /^([^:]*):(.*)$/s.exec(path) ?? [];
  if (/^(?:https?|s3)$/i.test(prefix) && URL.canParse(path)) return page(new URL(path), date, language);
  const scheme = SCHEMES.get(prefix.toLowerCase());
  const located = scheme?.locate(name.trim(), date, language);
  if (located) return located;
  throw new LexpinError(
    'invalid_arguments',
    `\`${argument}\` is no file, and no identifier that lexpin can fetch.`,
    {
      hint: `Write ${scheme?.form ?? '`celex:32024R2847`, `uk:ukpga/2018/12`, `ecfr:45/164`, `gii:bgb` or an https address'}.`,
    },
  );
}

function celex(name: string, day: IsoDate | null, language = 'en'): Located | undefined {
  const [written, sector, number, ...suffix] = CELEX.exec(name.toUpperCase()) ?? [];
  if (written === undefined) return undefined;
  const stated = suffix[0] === undefined ? null : suffix.join('-');
  const date = stated ?? day;
  if (stated === null ? sector === '0' && day === null : sector !== '0' || day !== null || !isIsoDate(stated))
    return undefined;
  const edition = date === null ? written : `0${number}-${date.replaceAll('-', '')}`;
  const escaped = edition.replaceAll(/[()/]/g, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`);
  return {
    address: `https://publications.europa.eu/resource/celex/${escaped}`,
    language,
    implied: {
      url: `https://eur-lex.europa.eu/legal-content/${language.toUpperCase()}/TXT/?uri=CELEX:${edition}`,
      date,
      language,
      jurisdiction: 'EU',
      ...(/^5\d{4}PC/.test(written) && { document: 'bill' }),
    },
  };
}

function uk(name: string, date: IsoDate | null): Located | undefined {
  // An act before 1963 has a regnal year: `ukpga/Eliz2/5-6/31`.
  const [, act, version] =
    /^([a-z]{2,6}\/(?:\d{4}|[A-Z]\w+\/[\w-]+)\/\d+)(?:@(enacted|made))?$/.exec(name) ?? [];
  if (act === undefined || (version && date)) return undefined;
  const url = ['https://www.legislation.gov.uk', act, version ?? date ?? []].flat().join('/');
  return { address: `${url}/data.xml`, implied: { url, date, jurisdiction: 'GB' } };
}

function ecfr(name: string, day: IsoDate | null): Located | undefined {
  const [, title, part, letters] = /^([1-9]\d?)\/(\d[\da-z-]*)(?:\/([A-Za-z]{1,5}))?$/.exec(name) ?? [];
  if (title === undefined || Number(title) > 50) return undefined;
  const date = day ?? dayOf(new Date());
  const subpart = letters?.length === 1 ? letters.toUpperCase() : letters;
  return {
    address: `https://www.ecfr.gov/api/versioner/v1/full/${date}/title-${title}.xml?part=${part}${subpart ? `&subpart=${subpart}` : ''}`,
    implied: { url: `https://www.ecfr.gov/on/${date}/title-${title}/part-${part}`, date, jurisdiction: 'US' },
  };
}

function gii(name: string, date: IsoDate | null): Located | undefined {
  if (date !== null || !/^[\w-]{1,80}$/.test(name)) return undefined;
  const url = `https://www.gesetze-im-internet.de/${name.toLowerCase()}/`;
  return { address: `${url}xml.zip`, language: 'de', implied: { url, language: 'de', jurisdiction: 'DE' } };
}

/** The page that a person sees in a browser is not the file that its publisher gives to programs. */
function page(url: URL, date: IsoDate | null, language: string | undefined): Located {
  const { hostname, pathname, href } = url;
  const [, act = '', version] =
    /^\/(?:id\/)?([a-z]+\/\d{4}\/\d+)(?:\/contents)?(?:\/(enacted|made|[\d-]{10}))?\/?$/.exec(pathname) ?? [];
  const isDay = version !== undefined && isIsoDate(version);
  const number = /^CELEX:(.+)/i.exec(url.searchParams.get('uri') ?? '')?.[1] ?? '';
  const known =
    (hostname === 'eur-lex.europa.eu' &&
      celex(number, date, language ?? /^\/legal-content\/([A-Z]{2})\//.exec(pathname)?.[1]?.toLowerCase())) ||
    (hostname === 'www.legislation.gov.uk' &&
      uk(version && !isDay ? `${act}@${version}` : act, isDay ? version : date)) ||
    (hostname === 'www.gesetze-im-internet.de' &&
      gii(/^\/([^/]+)\/?(?:index\.html)?$/.exec(pathname)?.[1] ?? '', date));
  const served = /\/(?:versioner\/v1\/full\/(\d{4}-\d\d-\d\d))\//.exec(pathname)?.[1];
  return (
    known || {
      address: href,
      language,
      implied: { url: href, date: served && isIsoDate(served) ? served : null },
    }
  );
}
