import type { IsoDate } from '../../law/dates.js';
import { sha256 } from '../../law/digest.js';
import { type ErrorCode, LexpinError, messageOf } from '../../law/errors.js';
import type { NetworkOptions } from '../../net/options.js';
import { askPublisher } from '../../net/publishers.js';
import type { Reply, Validators } from '../../net/request.js';
import { addressOf, dateIn, inEditionOf } from './addresses.js';
import { parseApart } from './parse-apart.js';
import { type Likeness, whyNotTheAct } from './same-act.js';
import type { ParsedText } from './text.js';

/** What an address served. */
export interface Seen {
  readonly url: string;
  readonly date: IsoDate | null;
  readonly digest: string;
  /** One for each portion. */
  readonly files: readonly Validators[];
}

/** `outage`: nothing came. `refused`: the guard or a limit forbade it. `unreadable`: what came is not the act. */
export interface Failure {
  readonly outcome: 'outage' | 'refused' | 'unreadable';
  readonly code: ErrorCode;
  readonly cause: string;
  readonly hint?: string;
}

export interface Served {
  readonly outcome: 'served';
  readonly seen: Seen;
  /** Left out when the publisher said that nothing changed. */
  readonly text?: ParsedText;
}

export type Visit = Served | Failure;

interface Expectation {
  readonly language: string;
  readonly portions: readonly string[];
  readonly known: readonly Likeness[];
  readonly network: NetworkOptions;
}

/** Reads the edition at one address after another. Bytes that two addresses serve are parsed once. */
export function visitor(expected: Expectation): (url: string, before: Seen | undefined) => Promise<Visit> {
  const parsed = new Map<string, Promise<ParsedText>>();
  return async (url, before) => {
    const { portions } = expected;
    const urls = portions.length > 1 ? portions.map((portion) => inEditionOf(url, portion)) : [url];
    const replies = await fetchAll(urls, before, expected).catch((error: unknown) => failureOf(error));
    if (!Array.isArray(replies)) return replies;
    if (before && replies.every(({ status }) => status === 304)) return { outcome: 'served', seen: before };
    try {
      const key = replies.map(({ body }) => sha256(body)).join();
      const parsing =
        parsed.get(key) ??
        parseApart(
          replies.map(({ body }) => body),
          expected.network.signal,
        );
      parsed.set(key, parsing);
      const text = await parsing;
      requireTheAct(text, url, expected.known);
      const files = replies.map(({ validators }) => validators);
      const date = text.date ?? dateIn(url);
      return { outcome: 'served', seen: { url, date, digest: text.digest, files }, text };
    } catch (error) {
      return unreadable(url, error);
    }
  };
}

/** Either every reply is a 304, or every one has its body. */
async function fetchAll(
  urls: readonly string[],
  before: Seen | undefined,
  expected: Expectation,
): Promise<Reply[] | Failure> {
  const { language, network } = expected;
  const replies: Reply[] = [];
  for (const [position, url] of urls.entries()) {
    const validators = before?.files.length === urls.length ? before.files[position] : undefined;
    const reply = await askPublisher({ url, language, validators, isWatched: true }, network);
    const isConditional = (validators?.etag ?? validators?.lastModified) !== undefined;
    if (reply.status !== 200 && !(reply.status === 304 && isConditional)) {
      const cause = `\`${url}\` answered HTTP ${reply.status}`;
      return { outcome: 'outage', code: 'fetch_failed', cause };
    }
    replies.push(reply);
  }
  return new Set(replies.map(({ status }) => status)).size > 1
    ? fetchAll(urls, undefined, expected)
    : replies;
}

export function requireTheAct(text: ParsedText, url: string, known: readonly Likeness[]): void {
  const address = addressOf(url);
  const [asked, stated] = [
    address.publisher === 'eu' && address.celex,
    /CELEX:[03]([^-]+)/.exec(text.page ?? '')?.[1],
  ];
  const isOther = known.length === 0 && asked && stated && asked !== stated;
  const why = isOther
    ? `It is another act: \`${text.page}\`.`
    : known.map((likeness) => whyNotTheAct(text, likeness)).find(Boolean);
  if (why) throw new LexpinError('not_legislation', why);
}

function failureOf(error: unknown): Failure {
  const { code = 'internal', hint } = error instanceof LexpinError ? error : {};
  const isRefusal = code === 'address_refused' || code === 'input_too_large' || code === 'invalid_arguments';
  return { outcome: isRefusal ? 'refused' : 'outage', code, cause: messageOf(error), ...(hint && { hint }) };
}

export function unreadable(source: string, error: unknown): Failure {
  const { code, outcome } = failureOf(error);
  const cause = `\`${source}\` did not give the act's text. ${messageOf(error)}`;
  return { outcome: outcome === 'refused' ? outcome : 'unreadable', code, cause };
}
