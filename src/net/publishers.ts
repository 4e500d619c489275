import { LexpinError } from '../law/errors.js';
import { download } from './client.js';
import { webAddress } from './guard.js';
import type { NetworkOptions } from './options.js';
import type { Reply } from './request.js';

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
}

/** The bytes of an official source, asked for in the way that its publisher wants. */
export async function fetchSource(request: SourceRequest, options: NetworkOptions): Promise<Buffer> {
  const isEu = webAddress(request.url).hostname === PUBLICATIONS_OFFICE;
  const ask = (accept: string): Promise<Reply> =>
    download(
      {
        url: request.url,
        chosenBy: request.isTyped ? 'operator' : 'pack',
        headers: { accept, 'accept-language': request.language },
        vet: (url) => refuseAdilet(refuseEurLex(isEu ? overHttps(url) : url)),
        unfinished: stillRendering,
      },
      options,
    );
  try {
    let reply = await ask(isEu ? (request.formex ? FORMEX : 'application/xhtml+xml, text/html') : '*/*');
    // Old acts exist only as plain HTML.
    if (isEu && !request.formex && (reply.status === 404 || reply.status === 406))
      reply = await ask('text/html');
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
