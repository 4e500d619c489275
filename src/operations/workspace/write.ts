import * as z from 'zod';
import { sha256 } from '../../law/digest.js';
import { LexpinError } from '../../law/errors.js';
import type { ServedRelease } from '../../release/library/served-release.js';
import { canonical } from '../../workspace/journal/canonical.js';
import type { Database } from '../../workspace/tables.js';
import { inTurn } from '../../workspace/writes/in-turn.js';
import { afterTwins, earlierResult, keepResult, type KeyedRequest } from '../../workspace/writes/keyed.js';
import type { Caller, Scope } from '../caller.js';
import type { Context, Operation } from '../operation.js';

const confirm = z
  .literal(true, 'a write needs `confirm: true`, once the change has been reviewed')
  .describe('It writes. Send true only after review');

type Confirmed<Shape extends z.ZodRawShape> = z.ZodObject<
  Shape & { confirm: typeof confirm },
  z.core.$strict
>;

/** A write that is ready: all that is slow has been done. */
export interface Prepared<Data> {
  /** The releases that it rests on. */
  readonly releases: readonly ServedRelease[];
  /** Runs in the tenant's turn. The result is not paged, so it must be short. */
  commit(locked: Database): Promise<Data>;
}

interface Write<Shape extends z.ZodRawShape, Output extends z.ZodObject, Name extends string> {
  readonly name: Name;
  readonly description: string;
  readonly scope: Extract<Scope, `${string}:write`>;
  readonly input: Shape;
  readonly output: Output;
  /** A long write may commit steps of its own here, if each is whole and harmless to repeat. */
  prepare(
    input: z.output<Confirmed<Shape>>,
    context: Context,
    caller: Caller,
  ): Prepared<z.output<Output>> | Promise<Prepared<z.output<Output>>>;
}

interface Written<Data> {
  readonly data: Data;
  readonly releases: readonly string[];
}

/** An operation that needs `confirm: true`, and whose result is committed with its `Idempotency-Key`. */
export function defineWrite<Shape extends z.ZodRawShape, Output extends z.ZodObject, Name extends string>(
  write: Write<Shape, Output, Name>,
): Operation<Confirmed<Shape>, Output, Name> {
  const { name, description, scope, output } = write;
  return {
    name,
    description,
    toolset: 'workspace',
    scope,
    input: z.strictObject({ ...write.input, confirm }),
    output,
    async handle(input, context, caller) {
      const { workspace, library } = context;
      const keyed = keyedRequest(name, input, caller);
      const earlier = async (database: Database): Promise<Written<z.output<Output>> | undefined> =>
        keyed && ((await earlierResult(database, keyed)) as Written<z.output<Output>> | undefined);
      const afresh = async (): Promise<Written<z.output<Output>>> => {
        const prepared = await write.prepare(input, context, caller);
        return inTurn(workspace, caller.tenant, async (locked) => {
          // A retry may have overtaken this request while it was being prepared.
          const overtaken = await earlier(locked);
          if (overtaken) return overtaken;
          const releases = prepared.releases.map((release) => release.name);
          const written = { data: await prepared.commit(locked), releases };
          if (keyed) await keepResult(locked, keyed, written);
          return written;
        });
      };
      // A request that is overtaken can also be refused for what its twin has just written.
      const unlessOvertaken = async (refusal: unknown): Promise<Written<z.output<Output>>> =>
        (keyed && (await workspace.use(earlier))) ?? Promise.reject(refusal as Error);
      const once = async (): Promise<Written<z.output<Output>>> =>
        (keyed && (await workspace.use(earlier))) ?? (await afresh().catch(unlessOvertaken));
      const { data, releases } = await (keyed ? afterTwins(keyed, once) : once());
      return { data, releases: library.releases.filter((release) => releases.includes(release.name)) };
    },
  };
}

function keyedRequest(operation: string, input: object, caller: Caller): KeyedRequest | undefined {
  const { idempotencyKey: key, tenant, packs } = caller;
  if (key === undefined) return undefined;
  if (!/^[ -~]{1,255}$/.test(key))
    throw new LexpinError('invalid_arguments', 'An Idempotency-Key has 1 to 255 printable ASCII characters.');
  // With the entitlement, so that a key never shows one credential what only another may see.
  return { tenant, key, request_sha256: sha256(canonical([operation, input, packs ?? null])) };
}
