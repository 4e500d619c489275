import ExcelJS from 'exceljs';
import ICAL from 'ical.js';
import { expect, test } from 'vitest';
import { lexpin, newFile } from '../support/cli.js';
import { fullRoot } from '../support/roots.js';
import { describeAtDesk, describeBothWays, profileOf } from './person.js';
import { useConsole } from './served.js';

const server = useConsole(fullRoot);
const CLOUD = {
  entity_roles: ['controller'],
  sector_tags: ['cloud_computing'],
  established_in: ['DE'],
  employees: 120,
};

describeBothWays('the console', (arrive) => {
  test('shows the register that the API gives for the form, asks the next question, and exports', async () => {
    const { page, follow, add, enter, press, push, tab, download, reads, audit } = await arrive(server.link);
    await follow('What applies to us');
    await reads().toContain('Begin with a role');
    await add('Roles', 'Controller');
    await add('Sectors', 'Cloud computing');
    await add('Established in', 'Germany');
    await enter('Employees', '120');
    await audit();

    const showsTotalsOf = async (entity_profile) => {
      const { totals } = (await (await server.post('list_obligations', { entity_profile })).json()).data;
      await reads(page.getByRole('tablist')).toMatch(
        new RegExp(String.raw`Binding ${totals.obligations}\s[^]*Undetermined ${totals.undetermined}\s`),
      );
      return totals;
    };
    const before = await showsTotalsOf(CLOUD);
    await tab('Undetermined');
    await reads('.reason').toContain('Unknown: ');
    await press(page.getByRole('tabpanel').locator('summary'));
    await reads(page.getByRole('tabpanel')).toContain('Depends on');
    await audit();

    const question = page.getByRole('region', { name: 'Next question' });
    await press(question.getByRole('checkbox'), 'Space');
    await push('Answer', question);
    const after = await showsTotalsOf({ ...CLOUD, processing_characteristics: [] });
    expect(after.undetermined).toBeLessThan(before.undetermined);

    const workbook = await new ExcelJS.Workbook().xlsx.load(await download('XLSX'));
    expect(JSON.stringify(workbook.worksheets.map((sheet) => sheet.getSheetValues()))).toContain(
      'Article 33(1) GDPR',
    );
  });

  test('asks only what still matters, proves its verdict, and hands over a receipt that verifies', async () => {
    const { page, go, type, follow, push, select, download, reads, audit } = await arrive(server.link);
    await go(`/ask?pack=eu-gdpr&${profileOf(CLOUD)}`);
    await audit();
    await type('Filter the questions', 'supervisory authority');
    await follow('The data breach must be notified');
    const [verdict, question] = [
      page.getByRole('status', { name: 'Verdict' }),
      page.getByRole('region', { name: 'Next question' }),
    ];
    await reads(verdict).toMatch(/^Not decided[^]*not a no/);
    await audit();
    await push('Yes', question);
    await select('Level', 'High risk', question);
    await push('Answer', question);
    await reads(verdict).toMatch(/^Yes/);
    expect(await question.count()).toBe(0);
    await audit();

    await follow('Article 33(1) GDPR', page.getByRole('region', { name: 'Proof' }));
    await reads('article').toContain('72 hours');
    await page.goBack();
    await follow(/^receipt rcpt_/);
    await reads(verdict).toMatch(/^Yes/);
    await audit();
    const saved = async () => newFile('receipt.json', await download('Download the receipt'));
    const verifies = async (file) => {
      const { code, stderr } = await lexpin(['receipts', 'verify', file, '--root', server.root]);
      expect(code, stderr).toBe(0);
    };
    await verifies(await saved());
    await lexpin(['receipts', 'erase', /rcpt_\w+/.exec(page.url())[0], '--root', server.root]);
    await page.reload();
    await reads().not.toContain('What was asked');
    await verifies(await saved());

    await page.goBack();
    await push(/^Take back: A security failure/);
    await reads(verdict).toMatch(/^Not decided/);
  });

  test('counts each deadline from one moment, across a change of the clocks', async () => {
    const { page, go, select, enter, unfold, download, reads, audit } = await arrive(server.link);
    await go(`/clock?${profileOf(CLOUD)}`);
    await reads().toContain('Enter the moment');
    await select('Time zone', 'Europe/Berlin');
    await enter('We became aware at', '2026-03-27T14:30');
    await reads('.timeline').toMatch(/28 Mar 2026, 14:30 UTC\+01:00[^]*30 Mar 2026, 15:30 UTC\+02:00/);
    await unfold('How it was worked out');
    await page.locator('.timeline').first().scrollIntoViewIfNeeded();
    await audit();
    const calendar = new ICAL.Component(ICAL.parse(String(await download('Add to a calendar'))));
    const starts = calendar
      .getAllSubcomponents('vevent')
      .map((event) => String(event.getFirstPropertyValue('dtstart')));
    expect(starts).toEqual(expect.arrayContaining(['2026-03-28T13:30:00Z', '2026-03-30T13:30:00Z']));
  });

  test('marks and corrects a draft and a listing in place', async () => {
    const { page, follow, type, push, tab, reads, audit } = await arrive(server.link);
    const verdict = page.getByRole('status', { name: 'Verdict' });
    await follow('Check');
    await type('The draft', '🙂 Under Article 33(1) GDPR a controller has 48 hours to notify.');
    await push('Check the draft');
    await reads(verdict).toMatch(/^Contradicted/);
    await reads('mark.bad').toBe('48 hours');
    await reads('.checked ins').toContain('72 hours');
    await audit();

    await tab('A property listing');
    await type('The listing', 'Sunny flat 🙂. No kids.');
    await type('State', 'TX');
    await push('Check the listing');
    await reads(verdict).toMatch(/^Do not publish/);
    await reads('mark.bad').toBe('No kids');
    await audit();
    await type('The listing', 'Sunny flat.');
    await push('Check the listing');
    await reads(verdict).toContain('no clearance');
  });

  test('shows the five checks of a release, and how to connect each host', async () => {
    const { page, follow, tab, reads, audit } = await arrive(server.link);
    await follow('Trust');
    await follow('General Data Protection Regulation');
    await reads(page.getByRole('list', { name: 'Checks' })).toMatch(/(Passed[^]*){5}/);
    await reads().toMatch(/Sources[^]*SHA-256[^]*Limitations/);
    await audit();
    await tab('Connect an agent');
    await reads().toMatch(/Claude Code[^]*Claude Desktop[^]*Cursor[^]*Codex/);
    await reads('pre').toContain(`${server.url}/mcp`);
    await audit();
  });
});

describeAtDesk('the console', (arrive) => {
  test('opens each question of each pack, and takes an answer to its first fact', async () => {
    const { page, go, settled } = await arrive(server.link);
    const { packages } = (await (await server.post('law_packages', {})).json()).data;
    const asked = packages.flatMap(({ package: pack, questions }) => questions.map((id) => [pack, id]));
    expect(asked.length).toBeGreaterThan(30);
    for (const [pack, id] of asked) {
      await go(`/ask?pack=${pack}&id=${encodeURIComponent(id)}`);
      await page.getByRole('status', { name: 'Verdict' }).or(page.getByRole('alert')).waitFor();
      const yes = page.getByRole('button', { name: 'Yes', exact: true });
      if (await yes.count()) await yes.click().then(settled);
      expect([pack, id, await page.getByRole('alert').allInnerTexts()]).toEqual([pack, id, []]);
    }
  });

  test('names a figure that it cannot read, and keeps the rest of the profile', async () => {
    const { go, enter, field, reads } = await arrive(server.link);
    await go(`/applies?${profileOf(CLOUD)}`);
    await enter('Employees', 'a few');
    await reads('[role=alert]').toContain('employees');
    await enter('Employees', '1 200');
    await reads().toContain('Binding');
    expect(await field('Employees').inputValue()).toBe('1200');
  });
});
