import type { IsoDate } from '../../law/dates.js';
import type { Draft } from '../draft.js';
import type { Ledger } from '../ledger.js';
import type { XmlElement } from '../xml/tree.js';
import type { Notes } from './notes.js';
import type { Place } from './vocabulary.js';

/** What every step of reading one document shares. */
export interface Context {
  readonly ledger: Ledger;
  readonly notes: Notes;
  readonly date: IsoDate | null;
  /** The eId's word for a provision of the body that does not say what it is: `sec`, `reg`, `art`, `rule`. */
  readonly provision: string;
  readonly isEuAct: boolean;
  /** The units that read differently in another part of the United Kingdom. */
  readonly varying: { readonly unit: Draft; readonly source: XmlElement; readonly place: Place }[];
  /** The units by the publisher's ids, which its list of effects uses. */
  readonly unitOfId: Map<string, Draft>;
  readonly warnings: Set<string>;
}
