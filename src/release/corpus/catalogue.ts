import type { IsoDate } from '../../law/dates.js';
import type { Amendment } from '../../law/unit.js';

export const NATURES = ['law', 'guidance', 'policy', 'doctrine', 'fixture'] as const;
export const READINESS_LABELS = ['verified_published', 'citations_only', 'user_supplied'] as const;
export type ReadinessLabel = (typeof READINESS_LABELS)[number];

/** What a release says about itself and the acts in it. */
export interface Catalogue {
  readonly pack_id: string;
  readonly version: string;
  readonly title: string;
  readonly jurisdiction: string | null;
  readonly nature: (typeof NATURES)[number];
  readonly readiness_label: ReadinessLabel;
  readonly sources_checked: IsoDate | null;
  readonly limitations: readonly string[];
  readonly works: readonly Work[];
  /** How much the document `law` holds of the pack's own. Left out when there is none. */
  readonly rules?: { readonly predicates: number; readonly norms: number; readonly policies: number };
  /** How much the document `screening` holds. Left out when there is none. */
  readonly screening?: { readonly rules: number; readonly elements: number };
}

export interface Work {
  readonly iri: string;
  readonly designation: string;
  /** An amending act answers only when it is named: its words are already in the act that it amends. */
  readonly role: 'principal' | 'amending';
  /** Every name by which it is cited. */
  readonly names: readonly string[];
  readonly in_force_from: IsoDate | null;
  /** The first language is the default. Each language's editions are in date order. */
  readonly editions: readonly Edition[];
}

export interface Edition {
  readonly id: number;
  readonly language: string;
  readonly date: IsoDate | null;
  /** The name that ends each citation of this edition. */
  readonly short_title: string;
  readonly url: string | null;
  readonly consolidated: boolean;
  readonly has_text: boolean;
  /** It lists only the units that the pack cites or summarises, so a unit that is not here may well exist. */
  readonly partial?: true;
  /** Its sources are only part of the act. Each provision that it has is whole, and others may well exist. */
  readonly portion?: true;
  /** A proposal: its words are quoted, and it is never reported as in force. */
  readonly bill?: true;
  /** How to get its text, when `lexpin add` cannot fetch it. */
  readonly text_hint?: string;
  readonly units: number;
  readonly amendments: readonly Amendment[];
  readonly warning: string | null;
}
