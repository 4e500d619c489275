import { inFull } from '../findings.js';
import type { Report } from '../report.js';

const COMMANDS = { error: 'error', warning: 'warning', note: 'notice' };

/** GitHub Actions' workflow commands, one a line. */
export function annotations({ findings, skipped }: Report): string[] {
  const lines = findings.map((finding) => {
    const { file, line, column, end_line, end_column, level, rule } = finding;
    const columns = line === end_line ? { col: column, endColumn: Math.max(column, end_column - 1) } : {};
    const properties = Object.entries({ file, line, endLine: end_line, ...columns, title: `lexpin ${rule}` })
      .map(([name, value]) => `${name}=${asProperty(String(value))}`)
      .join(',');
    return `::${COMMANDS[level]} ${properties}::${asData(inFull(finding))}`;
  });
  return skipped.length > 0
    ? [...lines, `Skipped ${skipped.length} file(s); --format json lists them.`]
    : lines;
}

/** With no line break left, nothing in a text can begin a command of its own. */
function asData(text: string): string {
  return text.replaceAll(/[%\r\n]/g, encodeURIComponent);
}

function asProperty(text: string): string {
  return text.replaceAll(/[%\r\n:,]/g, encodeURIComponent);
}
