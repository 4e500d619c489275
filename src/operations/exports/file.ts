import type { IsoDate } from '../../law/dates.js';
import type { ServedRelease } from '../../release/library/served-release.js';

/** An export, and what its result says of it. */
export interface ExportedFile {
  /** Without an extension. */
  readonly name: string;
  readonly content: string | Buffer;
  readonly day: IsoDate;
  readonly releases: readonly ServedRelease[];
  readonly counts: Record<string, number>;
  readonly leftOut?: readonly string[];
  readonly receipts?: readonly string[];
  readonly warnings: readonly string[];
}
