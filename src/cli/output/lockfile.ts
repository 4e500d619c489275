import type { Finding } from '../../lockfile/findings.js';
import type { Report } from '../../lockfile/report.js';
import { colours } from './colours.js';
import { colouredRedline } from './redline.js';

const MOST_NAMED = 5;
const MOST_UNCHECKED = 20;
const SIGNS = { added: '+', removed: '-', updated: '~' };

export function reportLines(report: Report & { disclaimer: string }): (string | false)[] {
  const explained = new Set<string>();
  const unlisted = new Set(
    report.findings.filter(({ rule }) => rule === 'not-checked').slice(MOST_UNCHECKED),
  );
  return [
    ...report.findings.flatMap((finding) => {
      if (unlisted.has(finding)) return [];
      // A provision that is cited in many places has its redline shown at the first.
      const isFirst = !explained.has(finding.message);
      explained.add(finding.message);
      return findingLines(finding, isFirst);
    }),
    unlisted.size > 0 &&
      colours.dim(`${unlisted.size} more mention(s) were not checked; --format json lists them.`),
    ...(report.pins ?? []).map(({ change, citation, reasons }) =>
      [`${SIGNS[change]} ${citation}`, ...reasons].join('\n    '),
    ),
    ...[...new Set(report.skipped.map(({ reason }) => reason))].map((reason) => {
      const files = report.skipped.flatMap((skipped) => (skipped.reason === reason ? skipped.file : []));
      const more = files.length > MOST_NAMED ? ` and ${files.length - MOST_NAMED} more` : '';
      return colours.dim(oneLine(`Skipped (${reason}): ${files.slice(0, MOST_NAMED).join(', ')}${more}`));
    }),
    '',
    colours.bold(verdictLine(report)),
    colours.dim(report.disclaimer),
  ];
}

export function verdictLine({ command, ok, as_of, totals, pins = [] }: Report): string {
  const counts =
    `${totals.citations} citation(s) of ${totals.units} unit(s), from ${totals.files} file(s) read, as of ${as_of}: ` +
    `${totals.errors} error(s), ${totals.warnings} warning(s), ${totals.not_checked} mention(s) not checked.`;
  if (command === 'check') return `${ok ? 'PASSED' : 'FAILED'}. ${counts}`;
  if (!ok) return `NOT LOCKED: nothing was written. ${counts}`;
  const changes = Object.keys(SIGNS).map(
    (kind) => `${pins.filter(({ change }) => change === kind).length} ${kind}`,
  );
  return `LOCKED: ${pins.length === 0 ? 'no cited unit has changed' : changes.join(', ')}. ${counts}`;
}

function findingLines(finding: Finding, withRedline: boolean): string[] {
  const { file, line, column, level, rule, message, basis, hint, changes = [] } = finding;
  const colour = { error: colours.red, warning: colours.yellow, note: colours.dim }[level];
  const details = [
    basis && `Basis: ${basis}`,
    ...(withRedline ? changes : []).map(({ citation, change, before, after, text_status }) =>
      text_status ? `${citation}: ${change}` : `${citation}: ${colouredRedline(before ?? '', after ?? '')}`,
    ),
    hint,
  ];
  return [
    `${oneLine(file)}:${line}:${column}: ${colour(level)}: ${oneLine(message)} ${colours.dim(`[${rule}]`)}`,
    ...details.flatMap((detail) => detail?.replaceAll(/^/gm, '    ') ?? []),
  ];
}

function oneLine(text: string): string {
  return text.replaceAll('\n', ' ');
}
