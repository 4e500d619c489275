import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { parse } from 'shell-quote';
import { beforeAll, expect, test } from 'vitest';
import { createProgram } from '../../../src/cli/program.js';
import { project } from '../../support/cli.js';
import { fullRoot } from '../../support/roots.js';
import { describeWithSources } from '../../support/shared.js';
import { PAGES, shellBlocksOf, textOf } from './pages.js';
import { reader } from './reader.js';

const runnable = (page) => shellBlocksOf(page).flatMap(({ needs, commands }) => (needs ? [] : commands));

describeWithSources('the commands run, in order', () => {
  beforeAll(() => fullRoot());
  test.each(PAGES.filter((page) => runnable(page).length > 0))('%s', async (page) => {
    const type = await reader();
    for (const command of runnable(page)) await type(command);
  });
});

/** The words that the command line does not know. */
function unknownIn(line) {
  const words = parse(line).filter((word) => typeof word === 'string');
  const path = [createProgram('', () => {})];
  const childNamed = (name) => path.at(-1).commands.find((each) => each.name() === name);
  while (childNamed(words[0])) path.push(childNamed(words.shift()));
  const isGroup = path.at(-1).commands.length > 0;
  const implied = childNamed(path.at(-1)['_defaultCommandName']);
  if (isGroup && /^[a-z]/.test(words[0] ?? '') && !implied?.registeredArguments.length) return [words[0]];
  const flags = [...path, implied].flatMap((command) => command?.options ?? []).map(({ long }) => long);
  return words.filter((word) => word.startsWith('--') && ![...flags, '--help'].includes(word.split('=')[0]));
}

test('each command and flag that the manual names exists, in prose and in blocks that cannot run here', () => {
  const lines = PAGES.filter((page) => page !== 'docs/cli.md').flatMap((page) => [
    ...[...textOf(page).matchAll(/`lexpin ([a-z][^`]*)`/g)].map(([, line]) => line),
    ...shellBlocksOf(page).flatMap(({ commands }) =>
      commands.flatMap((each) => /\blexpin (?!\|)([^]*)/.exec(each)?.[1] ?? []),
    ),
  ]);
  expect(lines.length).toBeGreaterThan(150);
  expect(lines.filter((line) => unknownIn(line).length > 0)).toEqual([]);
  expect([unknownIn('watch add --every-day'), unknownIn('tokens mint')]).toEqual([['--every-day'], ['mint']]);
});

test('each link leads to a file and a heading', () => {
  const anchorsOf = (page) =>
    [...textOf(page).matchAll(/^#+ (.+)$/gm)].map(([, title]) =>
      title
        .toLowerCase()
        .replaceAll(/[^\p{L}\d _-]/gu, '')
        .replaceAll(' ', '-'),
    );
  const broken = PAGES.flatMap((page) =>
    [...textOf(page).matchAll(/\]\((?!https?:)([^)#\s]*)(?:#([^)]+))?\)/g)].flatMap(
      ([link, path, anchor]) => {
        const target = path ? join(dirname(page), path) : page;
        const leads = existsSync(join(project, target)) && (!anchor || anchorsOf(target).includes(anchor));
        return leads ? [] : `${page}: ${link}`;
      },
    ),
  );
  expect(broken).toEqual([]);
});
