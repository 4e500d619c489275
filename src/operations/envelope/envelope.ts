import * as z from 'zod';
import { LexpinError } from '../../law/errors.js';
import { type ServedRelease, VERIFICATIONS } from '../../release/library/served-release.js';
import type { Answer, Context } from '../operation.js';

export const DEFAULT_MAX_OUTPUT_BYTES = 24 * 1024;

export const envelopeSchema = z.object({
  tool: z.string(),
  release: z.string().nullable(),
  notice: z.string(),
  disclaimer: z.string(),
  verification: z.enum(VERIFICATIONS),
  trace_id: z.string(),
  mcp: z.object({
    truncated: z.boolean(),
    output_bytes: z.number(),
    max_output_bytes: z.number().nullable(),
  }),
});

export type Envelope<Data = unknown> = z.infer<typeof envelopeSchema> & { data: Data };

/** A document, and the same document as text: keys sorted, indented by two. */
export interface Rendered<Document> {
  readonly document: Document;
  readonly text: string;
}

interface Call {
  readonly tool: string;
  readonly traceId: string;
  /** Set by a door that bounds its results. */
  readonly maxBytes: number | null;
}

/** Every successful result of every door is built here. */
export function envelope<Data>(answer: Answer<Data>, call: Call, context: Context): Rendered<Envelope<Data>> {
  const wrap = (data: Data, truncated: boolean): Rendered<Envelope<Data>> =>
    measured({
      tool: call.tool,
      release: answer.releases.length === 1 ? (answer.releases[0]?.name ?? null) : null,
      ...context.disclaimer,
      verification: weakest(answer.releases.length > 0 ? answer.releases : context.library.releases),
      data,
      trace_id: call.traceId,
      mcp: { truncated, output_bytes: 0, max_output_bytes: call.maxBytes },
    });
  const fitting = (data: Data, truncated: boolean): Rendered<Envelope<Data>> | undefined => {
    if (call.maxBytes === null) return wrap(data, truncated);
    if (roomAfter(data, call.maxBytes, 1) < 0) return undefined;
    const wrapped = wrap(data, truncated);
    return wrapped.document.mcp.output_bytes <= call.maxBytes ? wrapped : undefined;
  };

  const whole = fitting(answer.data, false);
  if (whole) return whole;
  for (const data of answer.smaller?.() ?? []) {
    const part = fitting(data, true);
    if (part) return part;
  }
  throw new LexpinError('result_too_large', `No part of this result fits in ${call.maxBytes} bytes.`, {
    hint: 'Ask for less, or use REST or `lexpin call`, which give the whole result.',
  });
}

/**
 * What is left of `room` after the least that a value's text can take at this depth. It stops counting below zero,
 * so a page that is too large is turned down without being rendered.
 */
function roomAfter(value: unknown, room: number, depth: number): number {
  if (typeof value === 'string') return room - value.length - '""'.length;
  if (typeof value !== 'object' || value === null) return room - 1;
  const aLine = ',\n'.length + 2 * (depth + 1);
  let left = room;
  if (Array.isArray(value)) {
    for (let at = 0; at < value.length && left >= 0; at += 1)
      left = roomAfter(value[at], left - aLine, depth + 1);
    return left;
  }
  for (const key in value) {
    const member = (value as Record<string, unknown>)[key];
    if (member !== undefined) left = roomAfter(member, left - aLine - key.length - '"": '.length, depth + 1);
    if (left < 0) break;
  }
  return left;
}

function weakest(releases: readonly ServedRelease[]): Envelope['verification'] {
  return (
    VERIFICATIONS.findLast((level) => releases.some((release) => release.verification === level)) ??
    'verified'
  );
}

/** The text states its own size, so the figure is put in after it is rendered. */
export function measured<Data>(unmeasured: Envelope<Data>): Rendered<Envelope<Data>> {
  const { document, text } = rendered(unmeasured);
  const rest = Buffer.byteLength(text) - 1;
  document.mcp.output_bytes = rest + String(rest + String(rest).length).length;
  const field = '"output_bytes": ';
  const at = text.lastIndexOf(field) + field.length;
  return { document, text: text.slice(0, at) + document.mcp.output_bytes + text.slice(at + 1) };
}

export function rendered<Document>(unsorted: Document): Rendered<Document> {
  const document = withSortedKeys(unsorted) as Document;
  return { document, text: JSON.stringify(document, null, 2) };
}

function withSortedKeys(value: unknown): unknown {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(withSortedKeys);
  const sorted: Record<string, unknown> = {};
  for (const key of Object.keys(value).sort()) {
    const member = (value as Record<string, unknown>)[key];
    if (member !== undefined) sorted[key] = withSortedKeys(member);
  }
  return sorted;
}
