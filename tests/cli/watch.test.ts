import { rmSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { lexpin, lexpinJson, newFile } from '../support/cli.js';
import { ADOPTED, adoptedRoot, AMENDED, publisher } from '../workspace/watches/publisher.js';

test('a person watches an address, and `check` exits 1 on a change or an outage', async () => {
  const [site, root] = await Promise.all([publisher(), adoptedRoot()]);
  const flags = ['--root', root, '--tenant', 'acme'];
  const watch = (...args) => lexpin(['watch', ...args, ...flags]);
  const { data } = await lexpinJson(['watches', 'add', 'fixreg', site.address, '--interval', '6h', ...flags]);
  expect(data.watch.interval_seconds).toBe(21_600);
  expect(await watch('check')).toMatchObject({ code: 0, stdout: expect.stringContaining(': current') });
  expect((await lexpin(['watch', '--root', root])).stdout).toContain('No watches');

  site.status = 410;
  expect(await watch('check', 'fixreg')).toMatchObject({
    code: 1,
    stdout: expect.stringContaining('1 in outage'),
  });
  Object.assign(site, { status: 200, text: AMENDED });
  expect(await watch('check', data.source_watch_id)).toMatchObject({
    code: 1,
    stdout: expect.stringContaining('1 changed'),
  });
  expect((await watch('candidates')).stdout).toMatch(/modified +Article 5\(3\)[^]*lexpin add fixreg/);
  expect((await watch('events')).stdout).toContain('2025-03-01');
  expect((await watch('status')).stdout).toMatch(/fixreg@2025.02\S*: changed/);
  for (const [verb, status] of Object.entries({ pause: 'paused', resume: 'active', retire: 'retired' }))
    expect((await watch(verb, data.source_watch_id)).stdout).toContain(status);
  expect((await watch('list')).stdout).toMatch(/retired +6h/);
});

test('a file is read only by `check --files`', async () => {
  const [file, root] = [newFile('act.xml', ADOPTED), await adoptedRoot()];
  const watch = (...args) => lexpin(['watch', ...args, '--root', root]);
  expect((await watch('add', file)).stderr).toContain('is a local file');
  await watch('add', '--file', file, '--pack', 'fixreg');
  writeFileSync(file, AMENDED);
  expect(await watch('check')).toMatchObject({ code: 0, stdout: expect.stringContaining('--files') });
  expect(await watch('check', '--files')).toMatchObject({
    code: 1,
    stdout: expect.stringContaining('1 changed'),
  });
  rmSync(file);
  expect((await watch('check', '--files')).stdout).toContain('1 in outage');
});
