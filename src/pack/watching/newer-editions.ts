import { isIsoDate } from '../../law/dates.js';
import { download } from '../../net/client.js';
import type { NetworkOptions } from '../../net/options.js';
import { refuseS3Endpoint } from '../../net/s3.js';
import { addressOf, dateIn, ecfrOn } from './addresses.js';

export interface Leads {
  /** The address of the newest edition on the publisher's list: `null` if it lists none. Left out without a list. */
  readonly listed?: string | null;
  /** Other addresses that may serve a later edition. */
  readonly guesses: readonly string[];
}

const LARGEST_LIST = 4 * 1024 * 1024;
/** A list that hangs must leave time for the other routes. */
const LIST_MS = 15_000;
const CONSOLIDATION = /\b0(\d{4}[A-Z]{1,2}\d{3,4}(?:\(\d\d\))?)-\d{8}\b/g;

/** The same for the addresses of all editions of one act, or of one portion of it. */
export function seriesOf(url: string): string {
  const address = addressOf(url);
  if (address.publisher === 'eu') return `${address.origin} ${address.celex}`;
  return address.publisher === 'uk' ? address.undated : ecfrOn('', url);
}

/** Where a later edition than the one at a fixed address would be. */
export async function newerEditions(url: string, network: NetworkOptions): Promise<Leads> {
  const address = addressOf(url);
  if (address.publisher === 'eu') return consolidations(address, network);
  if (address.publisher === 'uk') return { guesses: [address.undated] };
  if (address.publisher === 'other') return { guesses: [] };
  const list = await listAt(`${address.api}/titles.json`, 'application/json', network);
  const titles = rowsOf(list, (json) => (json as { titles?: unknown }).titles);
  const date = titles?.find(({ number }) => String(number) === address.title)?.up_to_date_as_of;
  return { guesses: [], ...(typeof date === 'string' && isIsoDate(date) && { listed: ecfrOn(date, url) }) };
}

async function consolidations(
  { origin, celex }: { origin: string; celex: string },
  network: NetworkOptions,
): Promise<Leads> {
  const query = `PREFIX cdm: <http://publications.europa.eu/ontology/cdm#>
PREFIX xsd: <http://www.w3.org/2001/XMLSchema#>
SELECT DISTINCT ?celex WHERE {
  ?act cdm:resource_legal_id_celex "3${celex}"^^xsd:string .
  ?text cdm:act_consolidated_based_on_resource_legal ?act ; cdm:resource_legal_id_celex ?celex .
}`;
  const endpoint = `${origin}/webapi/rdf/sparql?query=${encodeURIComponent(query)}`;
  const list = await listAt(endpoint, 'application/sparql-results+json', network);
  const rows = rowsOf(list, (json) => (json as { results?: { bindings?: unknown } }).results?.bindings);
  const at = (number: string): string =>
    `${origin}/resource/celex/${number.replace('(', '%28').replace(')', '%29')}`;
  const named = [...list.matchAll(CONSOLIDATION)];
  const own = named.filter(([, number]) => number === celex);
  // A few acts are consolidated under another number, for which only a proper answer to the query can vouch.
  const newest = (own.length > 0 || !rows ? own : named)
    .map(([number]) => ({ url: at(number), date: dateIn(at(number)) ?? '' }))
    .filter(({ date }) => date !== '')
    .toSorted((a, b) => (a.date < b.date ? -1 : 1))
    .at(-1)?.url;
  if (rows && newest) return { listed: newest, guesses: [] };
  return {
    guesses: [...(newest ? [newest] : []), at(`0${celex}`)],
    ...(rows?.length === 0 && { listed: null }),
  };
}

/** Empty when it cannot be had: the result then says that newer editions are unknown. */
async function listAt(url: string, accept: string, network: NetworkOptions): Promise<string> {
  const maxBytes = Math.min(network.maxBytes ?? Infinity, LARGEST_LIST);
  const options = { ...network, retries: 0, maxBytes, totalTimeoutMs: LIST_MS };
  const request = { url, chosenBy: 'pack', headers: { accept }, vet: refuseS3Endpoint } as const;
  return download(request, options).then(
    ({ body }) => body.toString(),
    () => '',
  );
}

function rowsOf(list: string, within: (json: unknown) => unknown): Record<string, unknown>[] | undefined {
  try {
    const rows = within(JSON.parse(list));
    return Array.isArray(rows) ? rows.map((row) => ({ ...(row as object) })) : undefined;
  } catch {
    return undefined;
  }
}
