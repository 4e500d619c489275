const SAMPLE_LINES = 200;
const CODE =
  /^(?:#!\/|#include\b|(?:import|export|from|package|using) [\w{*"'.]+.*(?:[;"'{]|import \w+)$|import [\w.]+$|(?:def|class|function|func|fn) \w+ ?[({:<]|(?:const|let|var) \w+ ?[=:]|(?:if|for|while) ?\(.*[{)]$|return\b.*;$|[\w.[\]]+ [+:]?= \S|[\w.]+\(.*\);?$|(?:SELECT|INSERT INTO|CREATE TABLE) |\/\/|\/\*|[{}\])]+[;,]?$)|\{$/;
const SETTING = /^(?:- )?[a-z_][\w.-]*(?::(?: |$)|=)|^\[[\w.]+\]$/;
const LOG = /^\[?\d{4}-\d\d-\d\d[T ]\d\d:\d\d/;
const FAILURE =
  /^(?:HTTP\/[\d.]+ [45]\d\d|(?:error:? )?[45]\d\d\b:? ?[-–]? ?(?:not found|forbidden|unauthori[sz]ed|bad |internal|service|gateway|too many|gone)|\w*(?:error|exception)(?::|$| \d)|traceback \(most|access denied|(?:page )?not found|forbidden$|too many requests|rate limit|service unavailable|internal server error|upstream connect error)/i;

export const MARKUP = 'XML or JSON';
export const ERROR_MESSAGE = 'an error message';

/** What a text is, if its start shows that it is not prose. */
export function otherThanProse(head: string): string | null {
  const start = head.slice(0, 20_000).trimStart();
  const controls = start.match(/[^\P{Cc}\s]|\uFFFD/gu)?.length ?? 0;
  if (start.includes('\0') || controls > 2 + start.length / 100)
    return 'binary data, or text that cannot be decoded as UTF-8';
  if (/^<(?!!--|sup>)|^(?:\{|\[\s*[{["\]])|^(?:```|\/\/|#).*\s*\{"/.test(start.slice(0, 1000))) return MARKUP;
  if (start.startsWith('<!--') && !/^#{1,6} /m.test(start)) return MARKUP;
  if (start.startsWith('%PDF-')) return 'a PDF';
  if (start.startsWith('version https://git-lfs')) return 'a Git LFS pointer to a file';
  const lines = start
    .replace(/^---\r?\n[^]*?\n---\r?\n(?=[^]*[.:]\s)/, '')
    .split('\n', SAMPLE_LINES)
    .map((text) => text.trim().slice(0, 300))
    .filter(Boolean);
  const share = (pattern: RegExp): number => lines.filter((text) => pattern.test(text)).length / lines.length;
  if (FAILURE.test(lines[0]?.replace(/^#+ /, '') ?? '')) return ERROR_MESSAGE;
  if (start.startsWith('#!/') || share(CODE) > 0.3) return 'source code';
  if (share(SETTING) > 0.5) return 'a configuration file';
  if (share(LOG) > 0.5) return 'a log';
  return isTable(start) ? 'a table of values (CSV or TSV)' : null;
}

/** Nearly every row of a CSV file has the fields of its header, with no space after the separator. */
function isTable(start: string): boolean {
  const rows = start
    .replaceAll(/"[^"]*"/g, 'x')
    .split('\n', SAMPLE_LINES)
    .filter((row) => /\S/.test(row));
  return [/,(?! )/, /;(?! |\r?$)/, /\t/].some((separator) => {
    const [header = 0, ...others] = rows.map((row) => row.trimStart().split(separator).length);
    const isListed = /^\s*\(?\w{1,3}[.)]\t|,\r?$/.test(rows[0] ?? '');
    return (
      header > 1 &&
      !isListed &&
      others.length > 0 &&
      others.filter((count) => count === header).length >= others.length * 0.8
    );
  });
}
