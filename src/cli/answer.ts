import type * as z from 'zod';
import type { Envelope } from '../operations/envelope/envelope.js';
import type { Context, Operation } from '../operations/operation.js';
import { type Outcome, run } from '../operations/run.js';
import type { NetworkFlags } from './network.js';
import { openContext } from './open-context.js';
import { operatorOf, type OperatorOptions } from './operator.js';
import { colours } from './output/colours.js';
import { type Globals, print, show, tell } from './output/print.js';

type Lines = readonly (string | false | null | undefined)[];

export function commandContext(options: Globals & NetworkFlags): Promise<Context> {
  const { root, databaseUrl, mirror, allowOrigin, watchHost, s3Bucket } = options;
  return openContext(
    { root, databaseUrl, mirror, allowOrigin, watchHost, s3Bucket },
    {
      tell,
      reportFault: (error) => tell(error instanceof Error ? (error.stack ?? error.message) : String(error)),
    },
  );
}

export type Ask = <Input extends z.ZodObject, Output extends z.ZodObject>(
  operation: Operation<Input, Output>,
  input: Partial<Record<keyof z.input<Input>, unknown>>,
) => Promise<Outcome<z.output<Output>>>;

/** Runs operations as the operator, in the tenant's name. The releases are verified once. */
export async function asking(
  options: Globals & OperatorOptions & NetworkFlags,
): Promise<{ ask: Ask; context: Context }> {
  const [caller, context] = [operatorOf(options), await commandContext(options)];
  return { ask: (operation, input) => run(operation, input, caller, context), context };
}

/** Runs an operation for a person: its result as `lines` words it, then its warnings and the disclaimer. */
export async function answer<
  Input extends z.ZodObject,
  Output extends z.ZodObject<{ warnings: z.ZodArray<z.ZodString> }>,
>(
  globals: Globals & OperatorOptions,
  operation: Operation<Input, Output>,
  input: Partial<Record<keyof z.input<Input>, unknown>>,
  lines: (data: z.output<Output>) => Lines,
): Promise<void> {
  const { ask } = await asking(globals);
  present(globals, await ask(operation, input), lines);
}

export function present<Data extends { warnings: string[] }>(
  globals: Globals,
  outcome: Outcome<Data>,
  lines: (data: Data) => Lines,
): void {
  if (outcome.ok)
    return show(globals, outcome.document, (envelope) => [...lines(envelope.data), ...footer(envelope)]);
  const { message, hint } = outcome.document.error;
  if (globals.format === 'json') print(outcome.text);
  tell([`error: ${message}`, hint].filter(Boolean).join('\n'));
  process.exitCode = 1;
}

function footer({ data, verification, disclaimer }: Envelope<{ warnings: string[] }>): Lines {
  return [
    '',
    ...data.warnings.map((warning) => colours.yellow(`! ${warning}`)),
    colours.dim(`Releases: ${verification}. ${disclaimer}`),
  ];
}
