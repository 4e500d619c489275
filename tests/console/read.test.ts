import { expect, test } from 'vitest';
import { fullRoot } from '../support/roots.js';
import { describeAtDesk, describeBothWays } from './person.js';
import { useConsole } from './served.js';

const server = useConsole(fullRoot);
const dataOf = async (name, args) => (await (await server.post(name, args)).json()).data;

describeBothWays('reading', (arrive) => {
  test('goes from a question to a provision, its duties, its terms and what it refers to', async () => {
    const { page, enter, follow, press, reads, audit } = await arrive(server.link);
    await audit();
    await enter('Search', 'How long do I have to report a personal data breach?');
    await audit();
    await follow('Article 33(1) GDPR');
    await audit();
    await reads('footer').toMatch(/Signature verified[^]*not legal advice/);

    const { atoms } = await dataOf('get_citation_context', { citation_id: 'Article 33(1) GDPR' });
    const shaded = (await page.locator('article mark.duty').allTextContents()).join(' ');
    expect(atoms.length).toBeGreaterThan(1);
    for (const { quoted_text } of atoms) expect(shaded).toContain(quoted_text);

    await follow('Article 55', page.locator('article'));
    await reads('h1').toBe('Article 55 GDPR');
    await page.goBack();
    await press(page.locator('a.term', { hasText: 'personal data breach' }));
    await reads('h1').toBe('Article 4(12) GDPR');
    await page.reload();
    await reads('h1').toBe('Article 4(12) GDPR');
  });

  test('goes from the contents to a unit on another day, and to a redline', async () => {
    const { page, type, enter, follow, reads, audit } = await arrive(server.link);
    await follow('Artificial Intelligence Act');
    await audit();
    await type('Filter the contents', 'Article 113');
    await follow('Article 113 AI Act');
    await reads('article').toContain('2 December 2027');
    await enter('As of', '2025-01-15');
    await reads('article').not.toContain('2 December 2027');
    expect(page.url()).toContain('as_of=2025-01-15');

    await follow('What changed');
    await reads('h1').toBe('Changes to Article 113 AI Act');
    await audit();
    expect((await page.locator('ins').allTextContents()).join()).toContain('2 December 2027');
    expect((await page.locator('del').allTextContents()).join()).toContain('2 August 2027');
    await enter('To', '2025-06-01');
    await reads().toContain('same wording on both days');
  });
});

describeAtDesk('reading', (arrive) => {
  test('scrolls the whole Civil Code with only the rows in view on the page', async () => {
    const { page, go, reads } = await arrive(server.link);
    await go('/act?pack=de-bgb-periods');
    const rows = page.getByRole('navigation', { name: 'Contents' }).getByRole('listitem');
    expect(Number(await rows.first().getAttribute('aria-setsize'))).toBeGreaterThan(2500);
    const scroll = () => page.locator('.contents').evaluate((list) => list.scrollTo(0, list.scrollHeight));
    await expect.poll(() => scroll().then(() => rows.last().innerText())).toContain('§ 2385');
    expect(await rows.count()).toBeLessThan(80);
    await rows.last().getByRole('link').click();
    await reads('h1').toContain('§ 2385');
  });

  test('keeps a date that is typed faster than the address changes', async () => {
    const { page, go, field, settled } = await arrive(server.link);
    await go('/unit?id=Article 113 AI Act');
    // A whole date, and at once the first digit of another year.
    await field('As of').evaluate((input) => {
      for (const day of ['2026-01-15', '0002-01-15']) {
        Reflect.set(HTMLInputElement.prototype, 'value', day, input);
        input.dispatchEvent(new Event('input', { bubbles: true }));
      }
    });
    await settled();
    expect(page.url()).toContain('as_of=2026-01-15');
    expect(await field('As of').inputValue()).toBe('0002-01-15');
  });

  test('loads in less than 200 KB, answers included', async () => {
    const { page, reads } = await arrive(server.link);
    await reads().toContain('General Data Protection Regulation');
    const sizes = await page.evaluate(() =>
      ['navigation', 'resource'].flatMap((kind) =>
        performance.getEntriesByType(kind).map((each) => each.transferSize),
      ),
    );
    expect(Math.max(...sizes)).toBeGreaterThan(10_000);
    expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(200_000);
  });

  test('says what to do about a wrong citation, a wrong address and an empty search, and labels a fixture', async () => {
    const { go, reads, audit } = await arrive(server.link);
    await go('/unit?id=Article 150 GDPR');
    await reads('[role=alert]').toContain('Article 99');
    await audit();
    await go('/nowhere');
    await reads().toContain('Search the law');
    await go('/?q=zzzzqqq');
    await reads().toContain('does not show that no law applies');
    await go('/unit?id=Article 5 FIXREG');
    await reads('footer').toContain('Fixture: invented, not law');
    await go('/unit?id=Article 5 GDPR');
    await reads('footer').not.toContain('Fixture');
  });

  test('links each duty of each pack to its own provision', async () => {
    const { packs } = await dataOf('list_packs', {});
    let linked = 0;
    for (const { pack_id } of packs) {
      const { obligations = [] } = (await dataOf('list_obligations', { pack_id, limit: 1000 })) ?? {};
      for (const [citation, eid] of new Map(obligations.map((duty) => [duty.citation, duty.unit_eid]))) {
        const opened = await dataOf('get_citation_context', { citation_id: citation, pack_id });
        expect([citation, opened?.unit.eid]).toEqual([citation, eid]);
        linked++;
      }
    }
    expect(linked).toBeGreaterThan(400);
  });
});
