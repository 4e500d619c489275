import { isAbsolute, relative, resolve, sep } from 'node:path';
import { LineCounter } from 'yaml';
import { type Finding, findingAt, type Place, topOf } from '../findings.js';
import type { Law } from '../law.js';
import type { Task } from '../report.js';
import { ignoredLines, markedIn } from './comments.js';
import { filesIn, readText, type Skipped } from './files.js';
import { blanked, type Mention, overlap, shifted } from './mention.js';
import { citedInProse, fencedCode } from './prose.js';
import { citedInYaml } from './yaml.js';

const FRONT_MATTER = /^---[ \t]*\n([^]*?\n)(?:---|\.\.\.)[ \t]*(?:\n|$)/;

export interface Search {
  /** As reports name it. */
  readonly lockfile: string;
  readonly files: number;
  readonly mentions: readonly { readonly mention: Mention; readonly place: Place }[];
  readonly skipped: readonly Skipped[];
  readonly findings: readonly Finding[];
}

/** Every mention of law in a folder. */
export function searchFolder({ folder, lockfile, root, law }: Task): Search {
  const nameOf = namer(folder);
  const mentions: Search['mentions'][] = [];
  const skipped: Skipped[] = [];
  const findings: Finding[] = [];
  for (const { path, isLink } of filesIn(resolve(folder), [resolve(lockfile), resolve(root)])) {
    const file = nameOf(path);
    const text = isLink ? { reason: 'a link', mayCite: false } : readText(path);
    const warn = (message: string): void => {
      const hint = 'If it cites no law, list it in .lexpinignore.';
      findings.push(findingAt(topOf(file), { rule: 'file-not-read', message, hint }));
    };
    const found = typeof text === 'string' ? searchFile(file, text, law, warn) : undefined;
    if (found) mentions.push(found);
    else skipped.push({ file, reason: typeof text === 'string' ? 'lexpin-ignore-file' : text.reason });
    if (typeof text !== 'string' && text.mayCite) warn(`This file was not searched: it is ${text.reason}.`);
  }
  return {
    lockfile: nameOf(resolve(lockfile)),
    files: mentions.length,
    mentions: mentions.flat(),
    skipped: skipped.toSorted((a, b) => (a.file < b.file ? -1 : 1)),
    findings,
  };
}

/** CI runs at the top of a repository, and wants paths from there. A folder elsewhere is its own top. */
function namer(folder: string): (path: string) => string {
  const way = relative('.', folder);
  const base = way.split(sep)[0] === '..' || isAbsolute(way) ? folder : '.';
  return (path) => relative(base, path).split(sep).join('/');
}

/** `undefined` for a file that asks to be ignored. */
function searchFile(
  file: string,
  whole: string,
  law: Law,
  warn: (message: string) => void,
): Search['mentions'] | undefined {
  const syntax = /\.(?:md|mdx|markdown)$/i.test(file) ? 'markdown' : /\.ya?ml$/i.test(file) ? 'yaml' : 'code';
  const text = syntax === 'markdown' ? blanked(whole, fencedCode(whole, law)) : whole;
  const ignored = ignoredLines(text);
  if (ignored === 'all') return undefined;
  if (syntax !== 'code' && text.includes('\ufffd') && law.library.acts.find(text).length > 0)
    warn('This file is not UTF-8, so a citation with `§` or a no-break space in it would be missed.');
  const marked = markedIn(text, syntax, law);
  const unmarked =
    syntax === 'code'
      ? []
      : syntax === 'yaml'
        ? citedInYaml(text, law, warn)
        : citedInMarkdown(whole, law, warn);
  const mentions = [...marked, ...unmarked.filter((mention) => !marked.some((own) => overlap(own, mention)))];
  const position = positionsIn(text);
  return mentions.flatMap((mention) => {
    const [[line, column], [end_line, end_column]] = [position(mention.start), position(mention.end)];
    return ignored.has(line) || ignored.has(end_line)
      ? []
      : { mention, place: { file, line, column, end_line, end_column } };
  });
}

function citedInMarkdown(text: string, law: Law, warn: (message: string) => void): Mention[] {
  const [head = '', matter = ''] = FRONT_MATTER.exec(text) ?? [];
  return [
    ...citedInYaml(matter, law, warn).map((mention) => shifted(mention, head.indexOf('\n') + 1)),
    ...citedInProse(text.slice(head.length), law).map((mention) => shifted(mention, head.length)),
  ];
}

function positionsIn(text: string): (offset: number) => [line: number, column: number] {
  const lines = new LineCounter();
  lines.addNewLine(0);
  for (const { index } of text.matchAll(/\n/g)) lines.addNewLine(index + 1);
  return (offset) => {
    const { line, col } = lines.linePos(offset);
    return [line, col];
  };
}
