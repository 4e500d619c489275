import * as z from 'zod';
import { type Contract, type Input, INPUT_KINDS } from '../../../rules/describe/contract.js';
import { rulesOf } from '../../../rules/describe/dependencies.js';
import { argsOf } from '../../../rules/explain/statements.js';
import type { Law } from '../../../rules/program/law.js';
import { packOf, type Predicate, shortName } from '../../../rules/program/program.js';
import { nextSchema } from '../../envelope/paging.js';
import type { Package } from '../packages.js';
import { parameterEntry, parameterSchema, windowFields } from './declarations.js';
import {
  type Call,
  entrySchema,
  importsOf,
  nameWithin,
  pinned,
  predicateEntry,
  worldSchema,
} from './entries.js';
import { typedParameters, typedParametersSchema } from './typed-parameters.js';

const STATEMENT =
  'This describes the program and is not a legal answer: no case was evaluated. ' +
  'In the law_ask template, fill in each ?name and keep only the facts that are known; negated: true says that one is false. ' +
  'The user names legalTime.';

const inputSchema = entrySchema.extend({
  package: z.string(),
  ...typedParametersSchema.shape,
  argsTemplate: z.array(z.string()),
  inputKind: z.enum(INPUT_KINDS),
  presumed: z.boolean().nullable().describe('What holds when the case is silent'),
  aggregated: z.boolean().describe('It is counted or summed, which needs all of its facts'),
});

export const inputContractSchema = z.object({
  statement: z.string(),
  goal: z.string(),
  goalParameters: typedParametersSchema.shape.parameters,
  inputs: z.array(inputSchema),
  complete: z.boolean().describe('Whether every path from the goal ends in an input or a table'),
  gaps: z.array(z.object({ node: z.string(), reason: z.string() })),
  derivedPredicates: z.array(z.string()),
  directRules: z.array(
    z.object({ id: z.string(), negated: z.boolean(), citation: z.string(), ...windowFields }),
  ),
  constants: z
    .array(parameterSchema)
    .optional()
    .describe('The dated figures read. Shed first to fit a size limit'),
  world: worldSchema,
  inputTotal: z.number(),
  truncated: z.boolean(),
  next: nextSchema.nullable(),
});

type InputContract = z.infer<typeof inputContractSchema>;

/** What every page of a contract says. */
export function contractFrame(
  found: Package,
  goal: Predicate,
  contract: Contract,
  language?: string,
): Omit<InputContract, 'inputs' | 'truncated' | 'next'> {
  const { law } = found;
  return {
    statement: STATEMENT,
    goal: goal.name,
    goalParameters: typedParameters(law, goal).parameters,
    complete: contract.gaps.length === 0,
    gaps: [...contract.gaps],
    derivedPredicates: contract.derived.map(({ name }) => name),
    directRules: rulesOf(law, goal).map(({ name, negated, cite, from, until }) => {
      return { id: name, negated, citation: law.cited(cite).citation, from, until };
    }),
    constants: contract.parameters.map((parameter) => parameterEntry(law, parameter, language)),
    world: [{ package: found.release.pack, semanticHash: found.digest }, ...importsOf(found)],
    inputTotal: contract.inputs.length,
  };
}

export function inputEntry(law: Law, input: Input, language?: string): z.infer<typeof inputSchema> {
  const { predicate, inputKind, aggregated } = input;
  const { id, name, signature, label } = predicateEntry(predicate, language);
  return {
    id,
    name,
    signature,
    label,
    package: packOf(id),
    ...typedParameters(law, predicate),
    argsTemplate: placeholders(predicate),
    inputKind,
    presumed: predicate.presumed,
    aggregated,
  };
}

export function contractWarnings({ gaps, inputs }: Contract, shown: number): string[] {
  return [
    gaps.length > 0 && 'The rules have gaps, so these inputs are not all that the question needs.',
    shown < inputs.length && 'This is one page of the inputs, and the template has only its facts.',
    inputs.some(({ predicate }) => predicate.presumed !== null) &&
      'Presumed inputs are left out of the template. Ask about them, and add any that is otherwise.',
    inputs.some(({ aggregated, inputKind }) => aggregated && inputKind === 'case') &&
      'A count or sum has a value only if `closed` says that the facts given for its inputs are all there are.',
  ].filter((warning) => warning !== false);
}

/** Filling in the names must assert nothing by accident, so a presumption is never among the facts. */
export function askTemplate(found: Package, goal: Predicate, inputs: readonly Input[]): Call {
  const { law } = found;
  const given = inputs.flatMap(({ predicate, inputKind }) =>
    inputKind === 'case' && predicate.presumed === null ? predicate : [],
  );
  const taken = [...new Set([goal, ...given])].flatMap(placeholders);
  const facts = given.map((predicate) => ({
    predicate: nameWithin(law, predicate.name),
    // Two facts are about the same `?employee`, but they do not share their `?hours`.
    args: placeholders(predicate).map((placeholder, at) =>
      at === predicate.one && taken.indexOf(placeholder) !== taken.lastIndexOf(placeholder)
        ? `?${shortName(predicate.name)}`
        : placeholder,
    ),
    // Without arguments it has nothing to fill in, and would be sent as true unread.
    ...(predicate.parameters.length === 0 && { negated: '?true_or_false' }),
  }));
  return {
    tool: 'law_ask',
    arguments: {
      kind: goal.one === null && goal.kind !== 'table' ? 'truth' : 'collect',
      ...pinned(found),
      predicate: nameWithin(law, goal.name),
      args: placeholders(goal),
      facts,
      legalTime: '?YYYY-MM-DD',
    },
  };
}

function placeholders(predicate: Predicate): string[] {
  return argsOf(predicate, []).map(String);
}
