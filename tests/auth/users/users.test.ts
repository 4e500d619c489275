import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { quote } from 'shell-quote';
import { expect, it, onTestFinished, vi } from 'vitest';
import { signIn, TooManyAttempts } from '../../../src/auth/users/sign-in.js';
import { workspaceOf } from '../../../src/workspace/workspace.js';
import { bin, environment, lexpin, lexpinJson, newFolder } from '../../support/cli.js';

const PASSWORD = ' caf\u00e9 au lait ';
const root = newFolder();
const users = (args, input = '') => lexpin(['users', ...args, '--root', root], { input });

it('adds a user, who signs in with the password as it was typed, until the attempts run out', async () => {
  const flags = ['--password-stdin', '--tenant', 'acme', '--scope', 'law:read'];
  const added = await users(['create', 'Ada@Example.com', ...flags], `${PASSWORD}\r\n`);
  expect([added.code, added.stderr]).toEqual([0, '']);
  const listed = await lexpinJson(['users', 'list', '--root', root]);
  expect(listed.users).toMatchObject([
    { name: 'ada@example.com', tenant: 'acme', scopes: ['law:read'], packs: null },
  ]);
  const { oauth_tenant, ...ada } = listed.users[0];
  expect(oauth_tenant).toBe(`oauth:${ada.id}`);
  expect(JSON.stringify(listed)).not.toContain('scrypt');
  expect((await users(['add', 'ada@example.com', '--password-stdin'], 'another password')).stderr).toContain(
    'already',
  );

  const workspace = workspaceOf({ root });
  onTestFinished(() => (vi.useRealTimers(), workspace.close()));
  const attempt = (password) => signIn(workspace, 'ada@example.com', password);
  expect(await attempt(PASSWORD.normalize('NFD'))).toEqual(ada);
  const together = await Promise.allSettled(Array.from({ length: 8 }, () => attempt(PASSWORD.trim())));
  expect(together.filter(({ reason }) => reason instanceof TooManyAttempts)).toHaveLength(3);
  expect(together.filter(({ value }) => value)).toEqual([]);
  await expect(attempt(PASSWORD)).rejects.toThrow('Try again in');
  vi.setSystemTime(Date.now() + 10 * 60_000);
  expect(await attempt(PASSWORD)).toBeDefined();
});

// util-linux's `script` gives the command a terminal.
it.runIf(process.platform === 'linux')(
  'asks twice at a terminal, and shows nothing of the password',
  async () => {
    const command = quote([process.execPath, bin, 'users', 'add', 'cy', '--root', newFolder()]);
    const child = spawn('script', ['-qec', command, '/dev/null'], { env: environment() });
    const prompts = ['Password:', 'Once more:'];
    let shown = '';
    child.stdout.on('data', (chunk) => {
      shown += chunk;
      if (shown.includes(prompts[0]) && prompts.shift()) child.stdin.write('unseen-words\r');
    });
    await once(child, 'close');
    expect(shown).toContain('Added cy.');
    expect(shown).not.toContain('unseen');
  },
);

it.each([
  [['add', 'bob'], PASSWORD, '--password-stdin'],
  [['add', 'bob', '--password-stdin'], 'short', '8 to 1024'],
  [['add', 'b b', '--password-stdin'], PASSWORD, "user's name"],
  [['add', 'bob', '--password-stdin', '--pack', 'fixrag'], PASSWORD, 'fixreg'],
  [['remove', 'bob'], '', 'no user'],
  [['disconnect', 'con_0'], '', 'no connection'],
])('refuses %j', async (args, input, words) => {
  const { code, stderr } = await users(args, input);
  expect(code).not.toBe(0);
  expect(stderr).toContain(words);
});
