import type { Log, Result } from 'sarif';
import { type Finding, inFull, RULES } from '../findings.js';
import type { Report } from '../report.js';

/** SARIF 2.1.0. */
export function sarifOf({ findings, as_of, releases, totals, skipped }: Report, version: string): Log {
  const rules = Object.entries(RULES).map(([id, [level, text]]) => ({
    id,
    name: id.replaceAll(/(?:^|-)(\w)/g, (_, letter: string) => letter.toUpperCase()),
    shortDescription: { text },
    fullDescription: { text },
    help: {
      text: `${text} \`lexpin lock\` accepts the law as it is now; \`lexpin-ignore\` in a comment exempts a line.`,
    },
    defaultConfiguration: { level },
  }));
  return {
    $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
    version: '2.1.0',
    runs: [
      {
        tool: { driver: { name: 'lexpin', version, rules } },
        columnKind: 'utf16CodeUnits',
        results: findings.map(resultOf),
        properties: { as_of, releases, totals, skipped },
      },
    ],
  };
}

function resultOf(finding: Finding): Result {
  const { rule, level, file, citation, pack_id, eid, basis, dates, due } = finding;
  const physicalLocation = {
    artifactLocation: { uri: file.split('/').map(encodeURIComponent).join('/'), uriBaseId: '%SRCROOT%' },
    region: {
      startLine: finding.line,
      startColumn: finding.column,
      endLine: finding.end_line,
      endColumn: finding.end_column,
    },
  };
  return {
    ruleId: rule,
    ruleIndex: Object.keys(RULES).indexOf(rule),
    level,
    // In a SARIF message, braces are doubled, and `[text](address)` is a link.
    message: { text: inFull(finding).replaceAll(/[{}]/g, '$&$&').replaceAll('](', '\\](') },
    locations: [{ physicalLocation }],
    properties: { citation, pack_id, eid, basis, dates, due },
  };
}
