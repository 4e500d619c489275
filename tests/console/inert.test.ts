import { expect, onTestFinished, test } from 'vitest';
import { jsonl, lexpinJson, newFolder } from '../support/cli.js';
import { ferryAct, writePack } from '../support/packs.js';
import { httpServer } from '../support/server.js';
import { describeAtDesk, linkOf, profileOf } from './person.js';

const MARKUP = '<img src=x onerror=alert(1)><script>alert(2)</script><b id=planted>bold</b>';

const RULES = `effective from 2020-01-01
input sails
  label en "it sails ${MARKUP}"
derived needs_boats
  label en "it needs boats ${MARKUP}"
rule boats cite art_1
  needs_boats when sails
duty FERRY-1 cite art_1
  operator must "carry boats ${MARKUP}"
`;

describeAtDesk('markup and script', (arrive) => {
  test('in a pack, a listing, a draft and a saved profile are shown as the text that they are', async () => {
    const units = [
      { eid: 'art_1', num: 'Article 1', heading: MARKUP, text: `Operators shall carry boats. ${MARKUP}` },
    ];
    const works = [ferryAct([{ date: '2020-01-01', language: 'en', file: 'act.jsonl' }])];
    const recipe = { title: `Ferries ${MARKUP}`, nature: 'policy', limitations: [MARKUP], works };
    const root = newFolder();
    await lexpinJson([
      'add',
      writePack(recipe, { 'act.jsonl': jsonl(units), 'rules.law': RULES }),
      'us-fair-housing',
      '--root',
      root,
    ]);
    const server = await httpServer(['--root', root]);
    onTestFinished(() => server.stop());
    const { page, go, type, enter, push, reads } = await arrive(await linkOf(server));
    const isInert = async (part?) => {
      await reads(part).toContain(MARKUP);
      expect(await page.locator('main :is(img, script, #planted)').count()).toBe(0);
    };

    for (const view of [
      '/',
      '/?q=boats',
      '/act?pack=ferries',
      '/trust?pack=ferries',
      '/ask?pack=ferries&id=needs_boats',
    ]) {
      await go(view);
      await isInert();
    }
    await go('/unit?id=Article 1 Ferry Act');
    await isInert('article');
    await go(`/applies?${profileOf({ entity_roles: ['operator'] })}`);
    await isInert('[role=tabpanel]');
    await enter('Profile name', MARKUP);
    await reads('h1').toBe('Track');
    await isInert('.entries .quiet');

    await go('/check');
    await type('The draft', `Article 1 Ferry Act says "${MARKUP}".`);
    await push('Check the draft');
    await isInert('.checked');
    await go('/check?tab=listing');
    await type('The listing', `${MARKUP} No kids.`);
    await push('Check the listing');
    await isInert('.checked');
    await go(`/unit?id=${encodeURIComponent(MARKUP)}`);
    await isInert('[role=alert]');

    const policy = (await fetch(server.url)).headers.get('content-security-policy');
    expect(policy).toContain("default-src 'none'");
    expect(policy).not.toMatch(/unsafe|\*|data:/);
  });
});
