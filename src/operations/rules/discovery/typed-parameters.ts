import * as z from 'zod';
import type { Law } from '../../../rules/program/law.js';
import { type Predicate, shortName } from '../../../rules/program/program.js';

/** All that a form needs to ask for a predicate's arguments. */
export const typedParametersSchema = z.object({
  parameters: z.array(
    z.object({ name: z.string(), type: z.string(), variants: z.array(z.string()).optional() }),
  ),
  one: z.string().nullable().describe('The argument that has a single value'),
});

export function typedParameters(
  law: Law,
  { parameters, one }: Predicate,
): z.infer<typeof typedParametersSchema> {
  return {
    parameters: parameters.map(({ name, type }) => ({
      name,
      type: shortName(type),
      variants: law.variantsOf(type)?.slice(),
    })),
    one: one === null ? null : (parameters[one]?.name ?? null),
  };
}
