import { LexpinError } from '../law/errors.js';
import type { Relationship } from '../release/corpus/relationship.js';
import type { ServedRelease } from '../release/library/served-release.js';
import type { Caller } from './caller.js';
import type { Answer, Context, Operation } from './operation.js';

// A caller that is entitled to some packs is answered as if no others were served, and is told so: otherwise a
// short register would read as "nothing else binds you".

/** The codes that say that something is not there, which may be only because the caller cannot see it. */
const ABSENCE = /_not_(found|served|held)$|^not_modelled$|^unknown_|^MISSING_POLICY$|^unsupported_state$/;

export function entitledContext(context: Context, { packs }: Caller): Context {
  return packs ? { ...context, library: context.library.only(packs) } : context;
}

/** Those that are within the caller's scopes and that a pack of its own can answer. Each door lists these. */
export function usableOperations(
  operations: readonly Operation[],
  caller: Caller,
  context: Context,
): Operation[] {
  const { library } = entitledContext(context, caller);
  return operations.filter(
    (operation) => caller.scopes.includes(operation.scope) && (operation.offered?.(library) ?? true),
  );
}

export function mayUse({ packs }: Caller, pack: string): boolean {
  return packs?.includes(pack) ?? true;
}

/** The packs whose stored rows a caller sees, or `undefined` for all. A pack that is merely not served is still seen. */
export function packsInSight(
  { library, sliceNotice }: Context,
  { packs }: Caller,
): readonly string[] | undefined {
  return sliceNotice === undefined ? packs : library.releases.map(({ pack }) => pack);
}

export function entitlementNotice({ packs }: Caller): string | undefined {
  return (
    packs && `This credential may use only ${packs.join(', ')}. Other law is left out, and may still apply.`
  );
}

function leftOut(caller: Caller, { sliceNotice }: Context): string | undefined {
  return [entitlementNotice(caller), sliceNotice].filter(Boolean).join(' ') || undefined;
}

/** Adds the notice to the `warnings` of every form of an answer. */
export function entitledAnswer<Data>(answer: Answer<Data>, caller: Caller, context: Context): Answer<Data> {
  const notice = leftOut(caller, context);
  if (notice === undefined) return answer;
  const warned = (data: Data): Data => {
    const { warnings } = data as { warnings?: readonly string[] };
    return warnings && !warnings.includes(notice) ? { ...data, warnings: [...warnings, notice] } : data;
  };
  return {
    data: warned(answer.data),
    releases: answer.releases,
    *smaller() {
      for (const data of answer.smaller?.() ?? []) yield warned(data);
    },
  };
}

export function entitledRefusal(error: unknown, caller: Caller, context: Context): unknown {
  const notice = leftOut(caller, context);
  if (notice === undefined || !(error instanceof LexpinError) || !ABSENCE.test(error.code)) return error;
  if (error.code === 'pack_not_found' && context.library.releases.length === 0)
    return new LexpinError(error.code, 'No pack that this credential may use is served.', { hint: notice });
  // Advice to install a pack would name it, and would not help.
  const hint =
    error.hint === undefined || error.hint.includes('`lexpin add') ? notice : `${error.hint} ${notice}`;
  return new LexpinError(error.code, error.message, { hint, candidates: error.candidates });
}

/** What these releases say of the other packs that the caller may use, each once. Those need not be served. */
export function relationshipsOf(releases: readonly ServedRelease[], caller: Caller): Relationship[] {
  const stated = releases
    .flatMap(({ relationships }) => relationships)
    .filter(({ other_pack_id }) => mayUse(caller, other_pack_id));
  return [...new Map(stated.map((each) => [JSON.stringify(each), each])).values()];
}

/** A precedence can lift a duty, so the provisions behind what `relationshipsOf` leaves out are still cited. */
export function withheldRelationships(releases: readonly ServedRelease[], caller: Caller): string[] {
  const citations = releases
    .flatMap(({ relationships }) => relationships)
    .flatMap(({ other_pack_id, basis }) => (mayUse(caller, other_pack_id) ? [] : basis.citation));
  if (citations.length === 0) return [];
  return [
    `Relationships to law that this credential may not use are left out. Read ${[...new Set(citations)].join('; ')}.`,
  ];
}
