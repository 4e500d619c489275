import { expect, onTestFinished, test, vi } from 'vitest';
import { lexpinJson } from '../support/cli.js';
import { httpServer } from '../support/server.js';
import { adoptedRoot, AMENDED, publisher } from '../workspace/watches/publisher.js';
import { describeAtDesk, describeBothWays, linkOf, profileOf } from './person.js';

const OPERATOR = profileOf({ entity_roles: ['operator'], employees: 80 });

async function setting() {
  const [site, root] = await Promise.all([publisher(), adoptedRoot()]);
  const server = await httpServer([
    '--root',
    root,
    '--allow-origin',
    site.url,
    '--no-schedule',
    '--reload-interval',
    '1',
  ]);
  onTestFinished(() => server.stop());
  return { site, root, server, link: await linkOf(server) };
}

async function saveProfile({ go, enter, reads }) {
  await go(`/applies?${OPERATOR}`);
  await enter('Profile name', 'Harbour Ltd');
  await reads().toContain('Must monitor its services');
}

describeBothWays('tracking', (arrive) => {
  test('follows a saved profile from its owners to a change in the law and its impacts', async () => {
    const { site, root, server, link } = await setting();
    await lexpinJson(['watch', 'add', site.address, '--pack', 'fixreg', '--root', root]);
    const visitor = await arrive(link);
    const { page, follow, type, select, push, tab, field, reads, audit } = visitor;
    await follow('Track');
    await reads().toContain('No profile is saved');
    await saveProfile(visitor);

    const duty = page.getByRole('group', { name: /monitor its services/ });
    await select('Status', 'Accepted', duty);
    await type('Owner', 'Ada', duty);
    await type('Due date', '2025-06-30', duty);
    await push('Save', duty);
    await reads(duty).toContain('Saved');
    await page.reload();
    expect(await field('Owner', duty).inputValue()).toBe('Ada');
    await reads().toContain('Past its due date');
    await reads('footer').toContain('Fixture');
    await audit();

    await tab('Watches');
    await push(/^Check now/);
    await reads().toContain('Current');
    site.text = AMENDED;
    await push(/^Check now/);
    await reads().toMatch(/Latest changes at the publishers[^]*Changed/);
    await audit();
    await reads().not.toContain('These are the first');
    await push(/^Pause/);
    await push(/^Resume/);

    await lexpinJson(['add', 'fixreg', '--offline', '--root', root]);
    await vi.waitFor(
      async () => expect(await (await server.post('list_packs', {})).text()).toContain('2025.04'),
      30_000,
    );
    await tab('Profiles');
    await push('Bring all up to date');
    await reads().toContain('1 profile recomputed');
    await audit();
    await follow('Impacts');
    await reads().toContain('Article 5(3)');
    const impact = page.getByRole('group').first();
    await select('Status', 'Acknowledged', impact);
    await push('Save', impact);
    await reads(impact).toContain('Saved');
    await audit();
  });
});

describeAtDesk('tracking', (arrive) => {
  test('does not let one editor overwrite another unseen', async () => {
    const { link } = await setting();
    const [first, second] = [await arrive(link), await arrive(link)];
    await saveProfile(first);
    await second.go('/track?tab=duties');
    const dutyOf = ({ page }) => page.getByRole('listitem').filter({ hasText: 'monitor its services' });
    await second.type('Owner', 'Bo', dutyOf(second));
    await first.enter('Owner', 'Ada', dutyOf(first));
    await first.reads(dutyOf(first)).toContain('Saved');
    await second.push('Save', dutyOf(second));
    await second.reads(dutyOf(second)).toContain('Stored: Ada');
    await second.push('Save', dutyOf(second));
    await second.reads(dutyOf(second)).toContain('Saved');
  });
});
