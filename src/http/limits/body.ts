import type { IncomingMessage } from 'node:http';
import { finished } from 'node:stream/promises';
import { LexpinError, messageOf } from '../../law/errors.js';
import { nestsBeyond } from '../../operations/nesting.js';
import { type Limits, OverLimit } from './limits.js';

/** A request's body, parsed. An empty one has no value, and one that is not JSON has a refusal. */
export interface Body {
  readonly value?: unknown;
  readonly malformed?: LexpinError;
}

const LINGER_MS = 2000;
const decoder = new TextDecoder();

export function declaresOver({ headers }: IncomingMessage, most: number): boolean {
  return most > 0 && Number(headers['content-length']) > most;
}

export function requireDeclaredSize(incoming: IncomingMessage, most: number): void {
  if (declaresOver(incoming, most)) throw tooLarge(most);
}

export function isChunked({ headers }: IncomingMessage): boolean {
  return headers['transfer-encoding'] !== undefined;
}

/** Reads the socket itself: a web stream around each body would cost more than most operations do. */
export function readBody(incoming: IncomingMessage, most: number): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let size = 0;
    const cut = (): void => {
      if (!incoming.readableEnded)
        reject(new LexpinError('invalid_arguments', 'The body did not arrive whole.'));
    };
    if (incoming.destroyed) return cut();
    incoming.on('data', (chunk: Buffer) => {
      size += chunk.length;
      if (most === 0 || size <= most) chunks.push(chunk);
      else if (size - chunk.length <= most) reject(tooLarge(most));
    });
    incoming.on('end', () => {
      const rawBody = Buffer.concat(chunks);
      // There @hono/node-server finds it, if a door reads the web Request after all.
      resolve(Object.assign(incoming, { rawBody }).rawBody);
    });
    incoming.on('close', cut);
  });
}

/** For a route that reads the body itself: listening for data would take it away, so it is counted as it arrives. */
export function cutOffBeyond(incoming: IncomingMessage, most: number): Promise<never> {
  return new Promise((_, reject) => {
    const push = incoming.push.bind(incoming);
    let size = incoming.readableLength;
    if (most > 0 && size > most) reject(tooLarge(most));
    incoming.push = (chunk: Buffer | null) => {
      size += chunk?.length ?? 0;
      if (most === 0 || size <= most) return push(chunk);
      reject(tooLarge(most));
      return true;
    };
  });
}

/**
 * A response that is sent at once, but ends only when the rest of the body is thrown away or time is up. Closing on a
 * client that is still sending would reset the connection before it reads why.
 */
export function lingering(answer: Buffer, incoming: IncomingMessage): ReadableStream<Buffer> {
  return new ReadableStream({
    start: (stream) => stream.enqueue(answer),
    async pull(stream) {
      await finished(incoming.resume(), { signal: AbortSignal.timeout(LINGER_MS) }).catch(() => undefined);
      stream.close();
    },
  });
}

export function parseBody(bytes: Buffer, { maxJsonDepth }: Limits): Body {
  const text = decoder.decode(bytes);
  if (text.trim() === '') return {};
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (error) {
    return { malformed: new LexpinError('invalid_arguments', `The body is not JSON: ${messageOf(error)}.`) };
  }
  if (maxJsonDepth > 0 && nestsBeyond(value, maxJsonDepth))
    throw new OverLimit('nesting', `The body nests deeper than ${maxJsonDepth} levels.`, '--max-json-depth');
  return { value };
}

function tooLarge(most: number): OverLimit {
  return new OverLimit('body', `The body is over ${most} bytes.`, '--max-body-bytes');
}
