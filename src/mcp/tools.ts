import type { Tool } from '@modelcontextprotocol/server';
import { envelopeSchema } from '../operations/envelope/envelope.js';
import { failureSchema } from '../operations/envelope/failure.js';
import { jsonSchemaOf } from '../operations/json-schema.js';
import type { Operation } from '../operations/operation.js';

export function toolOf({ name, description, scope, input, output }: Operation): Tool {
  // Some clients hold a failure to the output schema too, so it admits both; only `trace_id` is in every result.
  const result = envelopeSchema.extend({ data: output, error: failureSchema.shape.error });
  return {
    name,
    description,
    inputSchema: jsonSchemaOf(input),
    outputSchema: { ...jsonSchemaOf(result), required: ['trace_id'] },
    annotations: { readOnlyHint: scope.endsWith(':read'), openWorldHint: false },
  };
}
