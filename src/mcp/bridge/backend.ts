import type { Tool } from '@modelcontextprotocol/server';
import {
  type Envelope,
  envelopeSchema,
  measured,
  type Rendered,
} from '../../operations/envelope/envelope.js';

/**
 * The envelope with `backend: "remote"`, or nothing if it has no `backend`. Only `data.backend` changes: the one inside
 * a receipt is signed. A sample still shows in `nature` and `rules_version`.
 */
export function markedRemote(document: unknown): Rendered<Envelope> | undefined {
  if (!envelopeSchema.safeParse(document).success) return undefined;
  const { data, mcp, ...rest } = document as Envelope<object | undefined>;
  if (!data || !('backend' in data || rest.tool === 'health')) return undefined;
  const within = (max_output_bytes: number | null): Rendered<Envelope> =>
    measured({
      ...rest,
      data: { ...data, backend: 'remote' },
      mcp: { ...mcp, max_output_bytes, output_bytes: 0 },
    });
  const marked = within(mcp.max_output_bytes);
  // "remote" is a byte longer than "local", which tells when a result has filled its bound exactly.
  const { output_bytes } = marked.document.mcp;
  return output_bytes > (mcp.max_output_bytes ?? Infinity) ? within(output_bytes) : marked;
}

/** A host holds each result to its tool's output schema, so that changes too. */
export function admittingRemote(tool: Tool): Tool {
  const schema = tool.outputSchema as
    | { properties?: { data?: { properties?: Record<string, unknown> } } }
    | undefined;
  const fields = schema?.properties?.data?.properties;
  if (fields && ('backend' in fields || tool.name === 'health'))
    fields.backend = { type: 'string', enum: ['remote'] };
  return tool;
}
