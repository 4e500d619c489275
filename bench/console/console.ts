import type { Page } from 'playwright-core';
import { type Figure, percentile, ratio } from '../figure.js';
import { BIN, rootWith } from '../product.js';
import { start } from '../service/servers.js';
import { launchChromium } from './chromium.js';

// These run in the page, as text, because the benchmarks are typed without the DOM.
const BYTES_LOADED = `['navigation', 'resource']
  .flatMap((kind) => performance.getEntriesByType(kind))
  .reduce((sum, { transferSize }) => sum + transferSize, 0)`;

const FRAME_TIMES = (step: number): string => `(async () => {
  const [list, times] = [document.querySelector('.contents'), []];
  const frame = () => new Promise((drawn) => requestAnimationFrame(() => drawn(performance.now())));
  for (let last = await frame(); times.length < 120; ) {
    list.scrollTop = (list.scrollTop + ${step}) % (list.scrollHeight - list.clientHeight);
    const now = await frame();
    times.push(now - last);
    last = now;
  }
  return times;
})()`;

export async function* browser(): AsyncGenerator<Figure> {
  const server = await start(BIN, ['serve', '--port', '0', '--root', rootWith('--all')]);
  const chromium = await launchChromium();
  const page = await chromium.newPage();
  await page.goto(server.url, { waitUntil: 'networkidle' });
  const bytes = await page.evaluate<number>(BYTES_LOADED);
  yield { name: 'First load of the console, KB', value: bytes / 1000, goal: { atMost: 200 } };

  await page.goto(`${server.url}/#/act?pack=de-bgb-periods`);
  await page.locator('.contents li').first().waitFor();
  yield await ratio({
    name: 'A frame while the BGB scrolls / while it is still',
    atMost: 2,
    rounds: 5,
    ours: () => slowFrame(page, 200),
    baseline: () => slowFrame(page, 0),
  });
  await Promise.all([chromium.close(), server.stop()]);
}

async function slowFrame(page: Page, pixelsAFrame: number): Promise<number> {
  return percentile(await page.evaluate<number[]>(FRAME_TIMES(pixelsAFrame)), 95);
}
