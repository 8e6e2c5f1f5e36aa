import { rm } from 'node:fs/promises';
import { test as base, expect } from '@playwright/test';
import { spokenWords, wordErrors } from '../../packages/speech/src/index.ts';
import { chromiumPath, QUIET_CHROMIUM } from '../../scripts/ensure-browser.ts';
import { Relay } from './relay.ts';
import { type Clip, fakeMicrophone, readSample, SAMPLE_TEXT } from './sample.ts';
import { Server } from './server.ts';
import { SottoPage } from './sotto-page.ts';

export { expect };

/** Loopback under another name, which browsers do not count as secure. */
export const INSECURE_HOST = 'sotto.test';

/**
 * Chromium would render the address bar's popups for every test, which costs over a second. This list replaces
 * Playwright's, so it repeats the two on which clicks and dialogs rely.
 */
const DISABLED_FEATURES = [
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  'PaintHolding',
  'AvoidUnnecessaryBeforeUnloadCheckSync',
];

export const test = base.extend<{ relay: Relay; sotto: SottoPage }, { server: Server; sample: Clip }>({
  launchOptions: [
    async ({ launchOptions }, use) => {
      const { args, folder } = await fakeMicrophone();
      const names = `--host-resolver-rules=MAP ${INSECURE_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`;
      await use({
        ...launchOptions,
        executablePath: chromiumPath(),
        args: [
          ...QUIET_CHROMIUM,
          ...args,
          names,
          '--no-proxy-server',
          `--disable-features=${DISABLED_FEATURES.join()}`,
        ],
      });
      await rm(folder, { recursive: true });
    },
    { scope: 'worker' },
  ],
  permissions: ['microphone', 'clipboard-read', 'clipboard-write'],
  server: [
    async ({ launchOptions: _ }, use) => {
      const server = new Server('--speakers', '100');
      await use(server);
      await server.kill();
    },
    { scope: 'worker' },
  ],
  sample: [async ({ launchOptions: _ }, use) => use(await readSample()), { scope: 'worker' }],
  relay: async ({ server }, use) => {
    await server.start();
    const relay = await new Relay(server.port).start();
    await use(relay);
    relay.close();
  },
  // Every test also fails on an uncaught error, or on a breach of the content security policy.
  sotto: async ({ page }, use) => {
    const faults: string[] = [];
    page.on('pageerror', (error) => faults.push(error.stack ?? error.message));
    page.on('console', (message) => {
      if (message.text().includes('Content Security Policy')) faults.push(message.text());
    });
    await use(new SottoPage(page));
    expect(faults).toEqual([]);
  },
});

/**
 * Of the sample's first words, a third and three more may be wrong. Which are misheard changes with the key's noise
 * and with where capture begins, and these tests judge the page and not the model. Give it ten words or more.
 */
export function expectSampleWords(text: string, wordCount?: number): void {
  const said = spokenWords(SAMPLE_TEXT).slice(0, wordCount);
  const heard = spokenWords(text).slice(0, said.length + 2);
  const { substitutions, deletions } = wordErrors(said.join(' '), heard.join(' '));
  expect(substitutions + deletions, `heard "${text}"`).toBeLessThanOrEqual(said.length / 3 + 3);
}
