import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { parse } from 'shell-quote';
import { expect, test } from 'vitest';
import { createProgram } from '../../../src/cli/program.js';
import { project } from '../../support/cli.js';
import { describeWithSources } from '../../support/shared.js';
import { PAGES, shellBlocksOf, textOf } from './pages.js';
import { reader } from './reader.js';

const runnable = (page) => shellBlocksOf(page).flatMap(({ needs, commands }) => (needs ? [] : commands));

describeWithSources('the commands run, in order', () => {
  test.each(PAGES.filter((page) => runnable(page).length > 0))('%s', async (page) => {
    const type = await reader();
    for (const command of runnable(page)) await type(command);
  });
});

/** The words that the command line does not know. */
function unknownIn(line) {
  const words = parse(line).filter((word) => typeof word === 'string');
  let command = createProgram('', () => {});
  const flags = ['--help'];
  for (;;) {
    flags.push(...command.options.map(({ long }) => long));
    const isNamed = words.length > 0 && !words[0].startsWith('-');
    if (command.commands.length === 0) break;
    const child = command.commands.find(
      (each) => each.name() === (isNamed ? words[0] : command._defaultCommandName),
    );
    if (!child && isNamed && !command._defaultCommandName) return [words[0]];
    if (!child && !command._defaultCommandName) break;
    if (child && isNamed) words.shift();
    command = child ?? command.commands.find((each) => each.name() === command._defaultCommandName);
  }
  return words.filter((word) => word.startsWith('--') && !flags.includes(word.split('=')[0]));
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
