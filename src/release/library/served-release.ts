import type { StoredLaw } from '../../rules/program/anchors.js';
import { Law } from '../../rules/program/law.js';
import { Screener } from '../../screen/screener.js';
import type { Screening } from '../../screen/screening.js';
import type { Catalogue } from '../corpus/catalogue.js';
import { Corpus } from '../corpus/corpus.js';
import type { Coverage } from '../corpus/coverage.js';
import { DIFF_MANIFEST_FILE, type DiffManifest } from '../corpus/diff-manifest.js';
import type { Relationship } from '../corpus/relationship.js';
import { CORPUS_FILE } from '../corpus/schema.js';
import { type ReleaseFiles, requireFile } from '../format/files.js';
import { readReleaseMeta, type ReleaseMeta } from '../format/meta.js';
import { type ReleaseName, releaseName } from '../format/name.js';
import type { VerificationReport } from '../verify/verify.js';

/** Strongest first. */
export const VERIFICATIONS = ['verified', 'digests', 'skipped'] as const;
export type Verification = (typeof VERIFICATIONS)[number];

export interface Rules extends StoredLaw {
  readonly law: Law;
}

/** A release in memory. Nothing is read from its folder again, so what is served is what was checked. */
export class ServedRelease implements ReleaseName {
  readonly pack: string;
  readonly tag: string;
  /** `fixreg@2025.04`. */
  readonly name: string;
  readonly files: ReleaseFiles;
  /** `null` when the operator skipped the checks. A draft's has no checks, since nobody signed it. */
  readonly report: VerificationReport | null;
  readonly corpus: Corpus;
  #diffManifest: DiffManifest | undefined;
  #coverage: Coverage | null | undefined;
  #relationships: readonly Relationship[] | undefined;
  #rules: Rules | null | undefined;
  #screener: Screener | null | undefined;

  constructor(name: ReleaseName, files: ReleaseFiles, report: VerificationReport | null) {
    this.pack = name.pack;
    this.tag = name.tag;
    this.name = releaseName(name);
    this.files = files;
    this.report = report;
    this.corpus = new Corpus(requireFile(files, CORPUS_FILE));
  }

  get catalogue(): Catalogue {
    return this.corpus.catalogue;
  }

  /** What it says of itself, also where the checks were skipped. */
  get meta(): ReleaseMeta {
    return this.report?.meta ?? readReleaseMeta(this.files);
  }

  get verification(): Verification {
    if (!this.report?.ok) return 'skipped';
    return this.report.checks.length > 0 ? 'verified' : 'digests';
  }

  /** `null` for a pack that has only text. They are read when first asked for. */
  get rules(): Rules | null {
    if (this.#rules !== undefined) return this.#rules;
    const stored = this.corpus.document('law') as StoredLaw | undefined;
    return (this.#rules = stored ? { ...stored, law: new Law(stored.program, stored.anchors) } : null);
  }

  /** `null` for a pack that has no screening rules. They are read when first asked for. */
  get screener(): Screener | null {
    if (this.#screener !== undefined) return this.#screener;
    const stored = this.corpus.document('screening') as Screening | undefined;
    return (this.#screener = stored ? new Screener(stored) : null);
  }

  /** `null` for a pack that declares no scope. */
  get coverage(): Coverage | null {
    if (this.#coverage !== undefined) return this.#coverage;
    return (this.#coverage = (this.corpus.document('coverage') as Coverage | undefined) ?? null);
  }

  /** What its own act says of other packs. */
  get relationships(): readonly Relationship[] {
    return (this.#relationships ??=
      (this.corpus.document('relationships') as Relationship[] | undefined) ?? []);
  }

  get diffManifest(): DiffManifest {
    return (this.#diffManifest ??= JSON.parse(
      requireFile(this.files, DIFF_MANIFEST_FILE).toString(),
    ) as DiffManifest);
  }
}

/** `2025.04` also names `2025.04+3f1c`: the digest that `add` appends may be left out. */
export function tagMatches(asked: string, tag: string): boolean {
  return tag === asked || tag.startsWith(`${asked}+`);
}
