import { LexpinError } from '../law/errors.js';
import { download } from './client.js';
import { webAddress } from './guard.js';
import type { NetworkOptions } from './options.js';
import type { Reply, Validators } from './request.js';
import { isS3, refuseS3Endpoint } from './s3.js';

export type { NetworkOptions } from './options.js';

const PUBLICATIONS_OFFICE = 'publications.europa.eu';
const BY_HAND =
  'Or download the file in a browser, and add it; for a pack, pass its folder with --sources DIR.';
/** The Office wants no space after the semicolon. */
const FORMEX = 'application/zip;mtype=fmx4';

export interface SourceRequest {
  readonly url: string;
  readonly language: string;
  /** The operator typed this very address, so it may be private. One from a pack or an identifier is guarded. */
  readonly isTyped?: boolean;
  /** Asks the Publications Office for Formex in place of XHTML. */
  readonly formex?: boolean;
  readonly validators?: Validators;
  /** A watch's address, which a caller may have chosen. */
  readonly isWatched?: boolean;
}

/** Asks for an official source in the way that its publisher wants. */
export async function askPublisher(request: SourceRequest, options: NetworkOptions): Promise<Reply> {
  const isEu = isOffice(request.url);
  const ask = (accept: string): Promise<Reply> =>
    download(
      {
        url: request.url,
        chosenBy: request.isTyped ? 'operator' : 'pack',
        headers: { accept, 'accept-language': request.language },
        validators: request.validators,
        vet: (url) => vetted(url, request),
        unfinished: stillRendering,
      },
      options,
    );
  if (!isEu || request.formex) return ask(isEu ? FORMEX : '*/*');
  const reply = await ask('application/xhtml+xml, text/html');
  // Old acts exist only as plain HTML.
  return reply.status === 404 || reply.status === 406 ? ask('text/html') : reply;
}

/** The bytes of an official source. */
export async function fetchSource(request: SourceRequest, options: NetworkOptions): Promise<Buffer> {
  try {
    const reply = await askPublisher(request, options);
    if (reply.status === 200) return reply.body;
    throw new LexpinError(
      'fetch_failed',
      `\`${request.url}\` in \`${request.language}\` answered HTTP ${reply.status}`,
    );
  } catch (error) {
    if (!(error instanceof LexpinError) || error.code !== 'fetch_failed') throw error;
    throw new LexpinError(error.code, error.message, {
      hint: `Check the address and the network. ${BY_HAND}`,
      cause: error,
    });
  }
}

/** An address on the way to a source, as it is to be asked for. One that cannot give a source is refused. */
export function vetted(url: URL, request: Pick<SourceRequest, 'url' | 'isWatched'>): URL {
  if (request.isWatched) refuseS3Endpoint(url);
  return refuseAdilet(refuseEurLex(isOffice(request.url) ? overHttps(url) : url));
}

function isOffice(address: string): boolean {
  return !isS3(address) && webAddress(address).hostname === PUBLICATIONS_OFFICE;
}

function stillRendering({ status, body }: Reply): string | undefined {
  if (status === 202) return 'the publisher is still rendering it (HTTP 202)';
  return (status === 200 || status === 204) && body.length === 0
    ? 'the publisher sent an empty body'
    : undefined;
}

/** The Publications Office redirects to `http://` addresses that it also serves over https. */
function overHttps(url: URL): URL {
  return url.protocol === 'http:' && url.port === '' ? new URL(url.href.replace('http:', 'https:')) : url;
}

function refuseAdilet(url: URL): URL {
  if (!/(^|\.)adilet\.zan\.kz\.?$/.test(url.hostname) || !/^\/\w+\/docs\/\w+\/?$/.test(url.pathname))
    return url;
  throw new LexpinError(
    'address_refused',
    `\`${url.href}\` is not fetched: it is a web page, and not the act's file`,
    {
      hint: 'Download the PDF or DOCX from that page, and add it; for a pack, pass its folder with --sources DIR.',
    },
  );
}

function refuseEurLex(url: URL): URL {
  if (!/(^|\.)eur-lex\.europa\.eu\.?$/.test(url.hostname)) return url;
  const celex = /CELEX(?::|%3A)([\w()-]+)/i.exec(url.search)?.[1] ?? 'CELEX_NUMBER';
  throw new LexpinError(
    'address_refused',
    `\`${url.href}\` is not fetched: EUR-Lex answers programs with a challenge page`,
    {
      hint: `Use https://${PUBLICATIONS_OFFICE}/resource/celex/${celex}. ${BY_HAND}`,
    },
  );
}
