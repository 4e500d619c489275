import type { IsoDate } from '../../law/dates.js';

export const REVIEW_KINDS = ['extracted', 'authored', 'check', 'model', 'person'] as const;

/** Who has held a norm against its text. A norm without a record is `authored`. */
export interface Review {
  readonly kind: (typeof REVIEW_KINDS)[number];
  /** Both are set for `model` and `person`, and for no other. */
  readonly by?: string;
  readonly on?: IsoDate;
}

/** Why nothing is decided of an extracted norm, or of what rests on one. */
export const UNCONFIRMED = 'unconfirmed_candidate';

export function isExtracted({ review }: { readonly review?: Review }): boolean {
  return review?.kind === 'extracted';
}

export function reviewKindOf({ review }: { readonly review?: Review }): Review['kind'] {
  return review?.kind ?? 'authored';
}
