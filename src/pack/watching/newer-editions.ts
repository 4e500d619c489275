import { type IsoDate, isIsoDate } from '../../law/dates.js';
import { download } from '../../net/client.js';
import type { NetworkOptions } from '../../net/options.js';

/** An address that may serve an edition, with the date that the address itself gives it. */
export interface Lead {
  readonly url: string;
  readonly date: IsoDate | null;
  /** Whatever it serves is the newest edition that the publisher has. */
  readonly isNewest?: boolean;
}

export interface Leads {
  readonly leads: readonly Lead[];
  /** The date of the newest edition on the publisher's list: `null` if it is empty, and left out if there is none. */
  readonly listed?: IsoDate | null;
}

const EU =
  /^https?:\/\/publications\.europa\.eu\/resource\/celex\/([03])(\d{4}[A-Z]{1,2}\d{3,4}(?:(?:%28|\()\d\d(?:%29|\)))?)(?:-(\d{4})(\d\d)(\d\d))?$/i;
const UK =
  /^(https:\/\/(?:www\.)?legislation\.gov\.uk\/[^?]+?)\/(?:enacted|made|adopted|created|(\d{4}-\d\d-\d\d))(\/data\.\w+)$/;
const ECFR =
  /^(https:\/\/(?:www\.)?ecfr\.gov\/api\/versioner\/v1)\/full\/(\d{4}-\d\d-\d\d)(\/title-(\d+)\.xml.*)$/;
const CELLAR = 'https://publications.europa.eu';
const LARGEST_LIST = 4 * 1024 * 1024;

/** An address as a lead. One that is not known to be fixed to an edition is taken to serve today's text. */
export function leadAt(url: string): Lead {
  const eu = EU.exec(url);
  const date = eu ? eu.slice(3).join('-') : (UK.exec(url) ?? ECFR.exec(url))?.[2];
  const isNewest = !url.startsWith(`${CELLAR}/`) && ![EU, UK, ECFR].some((fixed) => fixed.test(url));
  return { url, date: date !== undefined && isIsoDate(date) ? date : null, isNewest };
}

/** The same for the addresses of all editions of one act, or of one portion of it. */
export function seriesOf(url: string): string {
  return celexOf(url) ?? url.replace(UK, '$1$3').replace(ECFR, '$1$3');
}

/** The CELEX number of the act at an address, without its sector and its date. */
export function celexOf(url: string): string | undefined {
  const number = EU.exec(url)?.[2];
  return number && decodeURIComponent(number).toUpperCase();
}

/** The address of another portion, in the edition that a lead is of. */
export function portionAt(portion: string, { date }: Lead): string {
  return date === null ? portion : portion.replace(ECFR, `$1/full/${date}$3`);
}

/** Where a later edition than the one at a fixed address would be. A list that cannot be had gives no lead. */
export async function newerEditions(url: string, network: NetworkOptions): Promise<Leads> {
  const celex = celexOf(url);
  if (celex) return consolidations(celex, network);
  if (UK.test(url)) return { leads: [leadAt(url.replace(UK, '$1$3'))] };
  const [, api, , , title] = ECFR.exec(url) ?? [];
  if (title === undefined) return { leads: [] };
  const list = (await listAt(`${api}/titles.json`, 'application/json', network)) ?? '';
  const titles = rowsOf(list, (json) => (json as { titles?: unknown }).titles) ?? [];
  const date = titles.find(({ number }) => String(number) === title)?.up_to_date_as_of;
  if (typeof date !== 'string' || !isIsoDate(date)) return { leads: [] };
  return { leads: [leadAt(url.replace(ECFR, `$1/full/${date}$3`))], listed: date };
}

async function consolidations(celex: string, network: NetworkOptions): Promise<Leads> {
  const query = `PREFIX cdm: <http://publications.europa.eu/ontology/cdm#>
PREFIX xsd: <http://www.w3.org/2001/XMLSchema#>
SELECT DISTINCT ?celex WHERE {
  ?act cdm:resource_legal_id_celex "3${celex}"^^xsd:string .
  ?text cdm:act_consolidated_based_on_resource_legal ?act ; cdm:resource_legal_id_celex ?celex .
}`;
  const address = `${CELLAR}/webapi/rdf/sparql?${new URLSearchParams({ query }).toString()}`;
  const list = (await listAt(address, 'application/sparql-results+json', network)) ?? '';
  const at = (number: string): Lead =>
    leadAt(`${CELLAR}/resource/celex/${number.replace('(', '%28').replace(')', '%29')}`);
  const rows = rowsOf(list, (json) => (json as { results?: { bindings?: unknown } }).results?.bindings);
  // A few acts are consolidated under another number, which only a proper answer to the query can vouch for.
  const [newest] = [...list.matchAll(/\b0(\d{4}[A-Z]{1,2}\d{3,4}(?:\(\d\d\))?)-\d{8}\b/g)]
    .filter(([, number]) => rows !== undefined || number === celex)
    .map(([number]) => at(number))
    .filter(({ date }) => date !== null)
    .toSorted((a, b) => ((a.date ?? '') < (b.date ?? '') ? 1 : -1));
  if (newest && rows) return { leads: [newest], listed: newest.date };
  return {
    leads: [...(newest ? [newest] : []), at(`0${celex}`)],
    ...(rows?.length === 0 && { listed: null }),
  };
}

async function listAt(url: string, accept: string, network: NetworkOptions): Promise<string | undefined> {
  const options = { ...network, retries: 0, maxBytes: Math.min(network.maxBytes ?? Infinity, LARGEST_LIST) };
  const reply = await download({ url, chosenBy: 'pack', headers: { accept } }, options).catch(
    () => undefined,
  );
  return reply?.status === 200 ? reply.body.toString() : undefined;
}

function rowsOf(list: string, within: (json: unknown) => unknown): Record<string, unknown>[] | undefined {
  try {
    const rows = within(JSON.parse(list));
    return Array.isArray(rows) ? rows.map((row) => ({ ...(row as object) })) : undefined;
  } catch {
    return undefined;
  }
}
