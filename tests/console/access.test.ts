import { expect, onTestFinished, test } from 'vitest';
import { newRoot, newToken } from '../auth/matrix/service.js';
import { lexpinJson } from '../support/cli.js';
import { httpServer } from '../support/server.js';
import { describeAtDesk, describeBothWays, linkOf, profileOf } from './person.js';

const PASSWORD = 'a long enough password';
const CONTROLLER = { entity_roles: ['controller'], established_in: ['DE'] };

async function serve(root, ...flags) {
  const server = await httpServer(['--root', root, ...flags]);
  onTestFinished(() => server.stop());
  return server;
}

const users = (root, ...args) => lexpinJson(['users', ...args, '--root', root], { input: PASSWORD });

async function sessionOf({ url }, name) {
  const body = JSON.stringify({ name, password: PASSWORD });
  return (await (await fetch(`${url}/console/sign-in`, { method: 'POST', body })).json()).token;
}

describeBothWays('a shared server', (arrive) => {
  test('signs a user in, with their scopes and packs alone, and out again', async () => {
    const root = await newRoot();
    await users(root, 'add', 'ada', '--password-stdin', '--scope', 'law:read', '--pack', 'eu-gdpr');
    const server = await serve(root, '--auth', 'token');
    const { page, go, type, enter, push, follow, reads, audit } = await arrive(server.url);
    expect(server.stdout()).not.toContain('launch=');
    await type('Name', 'ada');
    await enter('Password', 'not the password');
    await reads('[role=alert]').toContain('wrong');
    await audit();
    await enter('Password', PASSWORD);
    await reads().toContain('General Data Protection Regulation');
    await reads().not.toContain('NIS 2');

    await go('/unit?id=Article 33 GDPR');
    await reads().toMatch(/has not been fetched[^]*lexpin add eu-gdpr/);
    await reads('footer').toContain('without its text');
    await audit();
    await go(`/applies?${profileOf(CONTROLLER)}`);
    await reads().toContain('Binding');
    expect(await page.getByLabel('Profile name').count()).toBe(0);
    await follow('Track');
    await reads().toContain('workspace:read');

    const { token } = JSON.parse(await page.evaluate(() => localStorage.getItem('lexpin-session')));
    expect((await server.post('list_packs', {}, token)).status).toBe(200);
    await push('Sign out');
    await reads('h1').toBe('Sign in');
    await expect.poll(async () => (await server.post('list_packs', {}, token)).status).toBe(401);
  });
});

describeAtDesk('the console', (arrive) => {
  test('takes a token in place of a password', async () => {
    const root = await newRoot();
    const { token } = await newToken(root, ['--scope', 'law:read,workspace:read']);
    const { push, enter, follow, reads } = await arrive((await serve(root, '--auth', 'token')).url);
    await push('Use a token');
    await enter('Token', token);
    await follow('Track');
    await reads().toContain('No profile is saved');
  });

  test('takes the printed token out of the address, and without it only reads the law', async () => {
    const server = await serve(await newRoot());
    const [operator, stranger] = [await arrive(await linkOf(server)), await arrive(server.url)];
    expect(operator.page.url()).toBe(`${server.url}/#/`);
    await operator.go('/track');
    await operator.reads().toContain('No profile is saved');
    await stranger.reads().toContain('General Data Protection Regulation');
    await stranger.go('/track');
    await stranger.reads().toContain('Open the link that the server printed');
  });
});

test('a session stays in its tenant, and ends with a new password or with its user', async () => {
  const root = await newRoot();
  const scope = ['--password-stdin', '--scope', 'law:read,workspace:read,customer:write'];
  for (const name of ['ada', 'bo']) await users(root, 'add', name, '--tenant', `${name}-ltd`, ...scope);
  const server = await serve(root, '--auth', 'token');
  const [ada, bo] = [await sessionOf(server, 'ada'), await sessionOf(server, 'bo')];
  const as = async (token, name, args = {}) => (await server.post(name, args, token)).json();

  await as(ada, 'create_customer_profile', { name: 'Ours', entity_profile: CONTROLLER, confirm: true });
  const totals = [await as(ada, 'list_customer_profiles'), await as(bo, 'list_customer_profiles')];
  expect(totals.map(({ data }) => data.total)).toEqual([1, 0]);
  const { receipt_id } = (await as(ada, 'list_obligations', { entity_profile: CONTROLLER })).data;
  expect((await as(ada, 'get_receipt', { receipt_id })).error).toBeUndefined();
  expect((await as(bo, 'get_receipt', { receipt_id })).error.code).toMatch(/not_found/);
  expect((await server.post('create_source_watch', { pack_id: 'eu-gdpr', confirm: true }, ada)).status).toBe(
    403,
  );

  await users(root, 'passwd', 'ada', '--password-stdin');
  await users(root, 'remove', 'bo');
  for (const token of [ada, bo, 'launch_guess', 'session_guess'])
    expect((await server.post('list_packs', {}, token)).status).toBe(401);
});
