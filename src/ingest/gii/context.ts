import type { Ledger } from '../ledger.js';

/** What every step of reading one document shares. */
export interface Context {
  readonly ledger: Ledger;
  readonly warnings: Set<string>;
}
