import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { quote } from 'shell-quote';
import { expect, test } from 'vitest';
import { bin, environment, lexpin, newFile } from '../support/cli.js';
import { fixtureRoot } from '../support/roots.js';

const run = async (...args) => lexpin([...args, '--root', await fixtureRoot()]);

test('ask prints the verdict and its proof as a tree', async () => {
  const { code, stdout } = await run(
    'ask',
    'reportable',
    'the outage',
    '--on',
    '2025-02-01',
    '--fact',
    'incident_loss("the outage", 7000 EUR)',
  );
  expect(code).toBe(0);
  expect(stdout).toMatch(
    /^TRUE_ONLY[^]*\nreportable\(the outage\) .*Article 5\(3\) FIXREG.*\n├── incident_loss.*given/,
  );
});

test('without a terminal, ask names what is missing and never assumes the date', async () => {
  expect((await run('ask', 'reportable', 'x', '--on', '2025-02-01')).stdout).toMatch(
    /^NEITHER[^]*Missing: incident_loss\(x, \?amount\)[^]*Limits of fixreg:\n {2}- /,
  );
  expect(await run('ask', 'reportable', 'x')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('legalTime'),
  });
});

test.skipIf(process.platform !== 'linux')(
  'on a terminal, ask asks for each missing fact, and again after a bad answer',
  async () => {
    const command = quote([
      process.execPath,
      bin,
      'ask',
      'reportable',
      'x',
      '--on',
      '2025-02-01',
      '--root',
      await fixtureRoot(),
    ]);
    // util-linux's `script` gives the command a real terminal.
    const terminal = spawn('script', ['--quiet', '--return', '--command', command, '/dev/null'], {
      env: environment({ NO_COLOR: '1' }),
    });
    const answers = ['a lot', '7000 EUR'];
    let [screen, prompts] = ['', 0];
    terminal.stdout.on('data', (chunk) => {
      screen += chunk;
      if (screen.split('Enter if unknown').length - 1 > prompts)
        terminal.stdin.write(`${answers[prompts++]}\n`);
    });
    expect((await once(terminal, 'close'))[0]).toBe(0);
    expect(screen).toMatch(/caused a loss of[^]*`a lot` is not a value[^]*TRUE_ONLY/);
  },
);

test('obligations takes a profile from a file and from flags', async () => {
  const profile = newFile('us.yaml', '\ufeff# Us\rentity_roles: [operator]\r\n');
  expect((await run('obligations', '--profile', profile)).stdout).toMatch(
    /Undetermined \(1\)[^]*needs employees/,
  );
  expect((await run('obligations', '--profile', profile, '--employees', '10')).stdout).toMatch(
    /Exempted \(1\)[^]*exempted by Article 9 FIXREG/,
  );
  expect((await run('obligations', '--profile', newFile('us.yaml', ''))).stderr).toContain('is empty');
  expect((await run('obligations', '--profile', newFile('us.yaml', 'employees: 1.000'))).stderr).toContain(
    'ambiguous 1.000 at line 1',
  );
  const wide = newFile('us.yaml', Buffer.from('\ufeffemployees: 10', 'utf16le'));
  expect((await run('obligations', '--profile', wide)).stderr).toContain('is not UTF-8');
  expect(await run('obligations', '--profile', newFile('bad.json', '{"employees": '))).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('bad.json'),
  });
});
