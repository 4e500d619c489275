import { readFileSync } from 'node:fs';
import { AxeBuilder } from '@axe-core/playwright';
import { describe, expect, onTestFinished, vi } from 'vitest';
import { describeInBrowser } from '../support/browser.js';

const DESK = { viewport: { width: 1280, height: 860 }, colorScheme: 'light' };
const PHONE = { viewport: { width: 360, height: 740 }, colorScheme: 'dark' };
const MOST_TABS = 400;

/** The link that a local server prints. */
export async function linkOf(server) {
  await vi.waitUntil(() => server.stdout().includes('launch='), 60_000);
  return /http\S+launch=\S+/.exec(server.stdout())[0];
}

/** `await arrive(address)` is someone who has opened it, at a desk. */
export function describeAtDesk(name, body) {
  describeInBrowser(name, (newPage) => body(async (address) => person(await newPage(DESK), address, false)));
}

/** Runs `body` twice: with a pointer on a wide, light screen, and with the keyboard alone on a narrow, dark one. */
export function describeBothWays(name, body) {
  describeInBrowser(name, (newPage) => {
    describe.each([
      ['by pointer, wide and light', DESK, false],
      ['by keyboard, narrow and dark', PHONE, true],
    ])('%s', (_, screen, byKeyboard) => {
      body(async (address) => person(await newPage(screen), address, byKeyboard));
    });
  });
}

async function person(page, address, byKeyboard) {
  const { origin } = new URL(address);
  const faults = [];
  page.setDefaultTimeout(30_000);
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('dialog', (dialog) => faults.push(`a dialog: ${dialog.message()}`));
  // The browser logs each refusal by the server, and those are the tests' to judge. A breach of the policy is logged too.
  page.on('console', (message) => {
    if (message.type() === 'error' && !message.text().includes('status of 4')) faults.push(message.text());
  });
  page.on('request', (request) => {
    if (new URL(request.url()).origin !== origin) faults.push(`a request to ${request.url()}`);
  });
  onTestFinished(async () => {
    await page.context().close();
    expect(faults).toEqual([]);
  });

  // A view that has just loaded may ask for more, so it must be idle twice.
  const staysIdle = async () => {
    const isIdle = () => Boolean(document.querySelector('h1') && !document.querySelector('[aria-busy=true]'));
    return isIdle() && (await new Promise((done) => setTimeout(done, 100)), isIdle());
  };
  const settled = () => vi.waitUntil(() => page.evaluate(staysIdle), 60_000);
  async function reach(target) {
    const element = await target.elementHandle();
    for (let tabs = 0; tabs < MOST_TABS; tabs++) {
      const key = await element.evaluate((wanted) => {
        if (wanted === document.activeElement) return null;
        const isAbove =
          document.activeElement.compareDocumentPosition(wanted) & Node.DOCUMENT_POSITION_PRECEDING;
        return isAbove ? 'Shift+Tab' : 'Tab';
      });
      if (key === null) return;
      await page.keyboard.press(key);
    }
    throw new Error(`The keyboard does not reach ${target}`);
  }
  async function press(target, key = 'Enter') {
    if (byKeyboard) await reach(target.first()).then(() => page.keyboard.press(key));
    else await target.first().click();
    await settled();
  }
  const field = (label, within = page) =>
    within.getByLabel(label).and(page.locator('input, select, textarea')).first();
  async function type(label, text, within = page) {
    const target = field(label, within);
    if (!byKeyboard) return target.fill(text);
    await reach(target);
    const kind = await target.getAttribute('type');
    if (!kind?.startsWith('date')) {
      await page.keyboard.press('Control+a');
      return page.keyboard.type(text);
    }
    // A date field is typed part by part, in the order of the browser's locale. Tab enters it at the first part.
    const [year, month, day, hour, minute] = text.split(/\D/);
    while (await target.evaluate((input) => input === document.activeElement))
      await page.keyboard.press('Shift+Tab');
    await page.keyboard.press('Tab');
    await page.keyboard.type(month + day + year, { delay: 20 });
    if (hour === undefined) return undefined;
    await page.keyboard.press('ArrowRight');
    return page.keyboard.type(`${String(hour % 12 || 12).padStart(2, '0')}${minute}${hour < 12 ? 'A' : 'P'}`);
  }

  await page.goto(address);
  await settled();
  return {
    page,
    press,
    type,
    field,
    settled,
    follow: (name, within = page) => press(within.getByRole('link', { name })),
    push: (name, within = page) =>
      press(within.getByRole('button', { name, exact: typeof name === 'string' })),
    unfold: (text) => press(page.locator('summary', { hasText: text })),
    async go(hash) {
      await page.goto(`${origin}/#${hash}`);
      await settled();
    },
    async enter(label, text, within = page) {
      await type(label, text, within);
      await page.keyboard.press('Enter');
      await settled();
    },
    async select(label, option, within = page) {
      const target = field(label, within);
      if (byKeyboard) await reach(target).then(() => page.keyboard.type(option));
      else await target.selectOption({ label: option });
      await settled();
    },
    /** One more value in a list that is searched. */
    async add(label, option, within = page) {
      await type(label, option, within);
      const offered = page.getByRole('option', { name: option, exact: true });
      await (byKeyboard ? offered.waitFor().then(() => page.keyboard.press('Enter')) : offered.click());
      await page.keyboard.press('Escape');
      await settled();
    },
    async tab(name) {
      const wanted = page.getByRole('tab', { name });
      if (!byKeyboard) return press(wanted);
      await reach(page.getByRole('tab', { selected: true }));
      for (let left = await page.getByRole('tab').count(); left > 0; left--) {
        if ((await wanted.getAttribute('aria-selected')) === 'true') break;
        await page.keyboard.press('ArrowRight');
        await settled();
      }
      return undefined;
    },
    async download(name) {
      const [file] = await Promise.all([
        page.waitForEvent('download'),
        press(page.getByRole('button', { name })),
      ]);
      return readFileSync(await file.path());
    },
    /** The words in a part of the page, which are waited for. */
    reads: (part = 'main') =>
      expect.poll(() => (typeof part === 'string' ? page.locator(part) : part).first().innerText(), {
        timeout: 30_000,
      }),
    /** No serious fault of accessibility, nothing wider than the screen, and the disclaimer in view. */
    async audit() {
      await settled();
      const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
      const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
      expect(serious.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`)).toEqual(
        [],
      );
      const layout = await page.evaluate(() => ({
        overflow: document.documentElement.scrollWidth - innerWidth,
        isDark: Number(/\d+/.exec(getComputedStyle(document.body).backgroundColor)[0]) < 100,
        hidden: Math.max(
          0,
          Math.floor(document.querySelector('footer')?.getBoundingClientRect().bottom ?? 0) - innerHeight,
        ),
      }));
      expect(layout).toEqual({ overflow: 0, isDark: byKeyboard, hidden: 0 });
      if (process.env.LEXPIN_SCREENSHOTS)
        await page.screenshot({
          path: `${process.env.LEXPIN_SCREENSHOTS}/${byKeyboard ? 'phone' : 'desk'}-${Date.now()}.png`,
        });
    },
  };
}

export const profileOf = (profile) => `profile=${encodeURIComponent(JSON.stringify(profile))}`;
