import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';
import { afterAll, beforeAll, describe, it } from 'vitest';

const executablePath =
  process.env.LEXPIN_CHROMIUM ??
  ['chromium', 'chromium-browser', 'google-chrome']
    .flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)))
    .find((path) => existsSync(path));

const NO_BROWSER = 'needs Chromium, on PATH or named by LEXPIN_CHROMIUM';

// No name resolves, so neither a page nor the browser's own services can leave the machine.
const args = [
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--no-proxy-server',
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost',
];

/** A suite in a real browser. `await newPage(options)` is a page with cookies of its own. CI may not skip it. */
export function describeInBrowser(name, body) {
  describe(name, () => {
    if (!executablePath) {
      it(NO_BROWSER, ({ skip }) => {
        if (process.env.CI === 'true') throw new Error(`This suite ${NO_BROWSER}.`);
        process.stderr.write(`Skipped: ${name} ${NO_BROWSER}.\n`);
        skip();
      });
      return;
    }
    let browser;
    beforeAll(async () => void (browser = await chromium.launch({ executablePath, args })));
    afterAll(() => browser?.close());
    body((options = {}) => browser.newPage(options));
  });
}
