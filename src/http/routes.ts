import type { Operation } from '../operations/operation.js';
import { loadOperations } from '../operations/registry.js';

const ALIASES: Readonly<Record<string, string>> = { search_regulation: 'answer', law_ask: 'ask' };

let routes: ReadonlyMap<string, Operation> | undefined;

/** What follows `/v1/` in each POST route. REST has every toolset, so they load with its first request. */
export async function loadRoutes(): Promise<ReadonlyMap<string, Operation>> {
  return (routes ??= new Map(
    (await loadOperations()).flatMap((operation) =>
      [operation.name, ALIASES[operation.name] ?? []].flat().map((route) => [route, operation] as const),
    ),
  ));
}
