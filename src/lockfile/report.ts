import type { IsoDate } from '../law/dates.js';
import type { Finding } from './findings.js';
import type { Law } from './law.js';
import type { Skipped } from './search/files.js';
import type { Survey } from './survey.js';

export interface Task {
  readonly folder: string;
  readonly lockfile: string;
  /** lexpin's own folder, which is not searched. */
  readonly root: string;
  readonly day: IsoDate;
  /** In days. */
  readonly horizon: number;
  readonly law: Law;
}

export interface PinChange {
  readonly change: 'added' | 'removed' | 'updated';
  readonly citation: string;
  readonly pack_id: string;
  readonly eid: string;
  readonly reasons: readonly string[];
}

export interface Report {
  readonly command: 'lock' | 'check';
  readonly ok: boolean;
  readonly as_of: IsoDate;
  readonly horizon_days: number;
  readonly lockfile: string;
  readonly releases: readonly string[];
  readonly totals: Readonly<
    Record<'files' | 'citations' | 'units' | 'errors' | 'warnings' | 'not_checked', number>
  >;
  readonly findings: readonly Finding[];
  /** Each place that cites a unit which was found. */
  readonly citations: readonly CitationResult[];
  readonly skipped: readonly Skipped[];
  /** What `lock` changed. */
  readonly pins?: readonly PinChange[];
}

interface CitationResult extends Pick<Finding, 'file' | 'line' | 'column' | 'citation' | 'pack_id' | 'eid'> {
  readonly result: 'passed' | 'failed';
}

export function reportOf(
  command: Report['command'],
  task: Task,
  survey: Survey,
  more: readonly Finding[],
): Report {
  const findings = [...more, ...survey.findings].toSorted(byPlace);
  const errors = findings.filter(({ level }) => level === 'error');
  const failed = new Set(errors.map(({ pack_id, citation }) => `${pack_id} ${citation}`));
  const citations = [...survey.cited.values()].flatMap(({ pin: { citation, pack_id, eid }, places }) =>
    places.map(({ file, line, column }): CitationResult => {
      const result = failed.has(`${pack_id} ${citation}`) ? 'failed' : 'passed';
      return { file, line, column, citation, pack_id, eid, result };
    }),
  );
  return {
    command,
    ok: errors.length === 0,
    as_of: task.day,
    horizon_days: task.horizon,
    lockfile: survey.lockfile,
    releases: survey.releases.map(({ name }) => name).toSorted(),
    totals: {
      files: survey.files,
      citations: citations.length,
      units: survey.cited.size,
      errors: errors.length,
      warnings: findings.filter(({ level }) => level === 'warning').length,
      not_checked: findings.filter(({ rule }) => rule === 'not-checked').length,
    },
    findings,
    citations: citations.toSorted(byPlace),
    skipped: survey.skipped,
  };
}

function byPlace(a: Omit<CitationResult, 'result'>, b: Omit<CitationResult, 'result'>): number {
  return a.file === b.file ? a.line - b.line || a.column - b.column : a.file < b.file ? -1 : 1;
}
