import type { Locator } from '@playwright/test';
import { watchDevices } from './rig/devices.ts';
import { isBlock } from './rig/relay.ts';
import { expect, expectSampleWords, test } from './rig/test.ts';

test('speech into the microphone becomes words, the first before Stop, and only ciphertexts leave', async ({
  sotto,
  page,
  relay,
}) => {
  const origins = new Set<string>();
  page.context().on('request', (request) => origins.add(new URL(request.url()).origin));
  await sotto.open(relay.url);
  const loadCount = relay.log.length;
  await page.getByRole('textbox', { name: 'Your words' }).fill('Zebedee');

  await sotto.button('Record').click();
  await expect(page.getByRole('meter', { name: 'Microphone level' })).not.toHaveAttribute('value', '0');
  await expect(sotto.panel.locator('.marks .tentative')).toHaveCSS('font-style', 'italic');
  await expect(sotto.words.first()).toHaveCSS('font-style', 'normal');
  await expect(sotto.button('Stop')).toBeVisible();
  await sotto.recorded(11, 'Stop');
  await sotto.finished();
  expectSampleWords(await sotto.text.inputValue(), 35);
  await expect(sotto.panel.locator('.marks .tentative')).toHaveCount(0);

  const documented = [
    /^GET \/(|sotto\.json|icon\.svg|assets\/[\w.-]+)$/,
    /^GET \/v1\/models(\/[0-9a-f]{64}\/files\/[\w.-]+)?$/,
    /^(GET|PUT) \/v1\/keys\/[0-9a-f]{64}$/,
    /^POST \/v1\/keys\/[0-9a-f]{64}\/models\/[0-9a-f]{64}$/,
  ];
  for (const { method, url, headers, body } of relay.log) {
    expect(
      documented.some((pattern) => pattern.test(`${method} ${url}`)),
      `${method} ${url}`,
    ).toBe(true);
    expect(headers.cookie).toBeUndefined();
    // A body is a message of the wire format: version 1, and of the kind keys (1) or request (2).
    const header = { PUT: 'SOTO\x01\x01', POST: 'SOTO\x01\x02' }[method] ?? '';
    expect(body.subarray(0, 6).toString()).toBe(header);
    expect(body.includes('Zebedee')).toBe(false);
  }
  expect(relay.log.slice(loadCount).filter((sent) => !isBlock(sent))).toEqual([]);
  expect(new Set(relay.blocks.map(({ body }) => body.length)).size).toBe(1);
  expect([...origins]).toEqual([new URL(relay.url).origin]);
  expect(await page.evaluate(() => crossOriginIsolated)).toBe(false);
  await expect(page.locator('html')).toHaveAttribute('translate', 'no');
  await expect(page.locator('textarea:not([spellcheck=false])')).toHaveCount(0);
});

test('recording starts before the model and keys are ready, and loses nothing', async ({
  sotto,
  page,
  relay,
}) => {
  const held = Promise.withResolvers<void>();
  relay.meddle = async ({ method, url }, forward) => {
    if (method === 'PUT' || url.endsWith('language.bin')) await held.promise;
    return forward();
  };
  await page.goto(relay.url);
  await sotto.button('Record').click();

  await sotto.recorded(4, 'Stop');
  expect(relay.blocks).toEqual([]);
  held.resolve();
  await sotto.finished();
  expectSampleWords(await sotto.transcript(), 12);
  await sotto.expectWhole(4);
});

test('pause, resume and a second recording add to a text that the user edits meanwhile', async ({
  sotto,
  page,
  relay,
}) => {
  await page.addInitScript(() => {
    let locks = 0;
    const count = (change: number): void => {
      locks += change;
      document.body.dataset.wakeLocks = String(locks);
    };
    navigator.wakeLock.request = async () => {
      count(1);
      return { release: async () => count(-1) } as WakeLockSentinel;
    };
  });
  await sotto.open(relay.url);
  await sotto.button('Record').click();
  await expect(page.locator('body')).toHaveAttribute('data-wake-locks', '1');
  await sotto.recorded(3, 'Pause');
  await expect(page.locator('body')).toHaveAttribute('data-wake-locks', '0');
  await expect(sotto.status('Paused')).toBeVisible();
  expectSampleWords(await sotto.transcript(), 10);

  // The caret is left inside the text, and must stay there while words arrive.
  await sotto.text.fill('<b>Dear</b> friend.');
  await sotto.button('Resume').click();
  await sotto.text.press('ControlOrMeta+Home');
  await sotto.recorded(5, 'Stop');
  await sotto.finished();
  await page.keyboard.type('Oh! ');
  await expect(sotto.text).toHaveValue(/^Oh! <b>Dear<\/b> friend\. \S/);
  await expect(sotto.words.nth(1)).toHaveText('<b>Dear</b>');

  const before = await sotto.text.inputValue();
  await sotto.dictate(3);
  const after = await sotto.text.inputValue();
  expect(after.startsWith(before)).toBe(true);
  expectSampleWords(after.slice(before.length), 10);

  const { words, seconds } = JSON.parse(await sotto.save('JSON'));
  const starts = words.map(({ start }: { start: number }) => start);
  expect(starts).toEqual(starts.toSorted((a: number, b: number) => a - b));
  expect(starts.at(-1)).toBeGreaterThan(5);
  expect(seconds).toBeGreaterThanOrEqual(8);
});

test('the chosen microphone is the one opened, and Stop lets go of it', async ({ sotto, page, relay }) => {
  await sotto.open(relay.url);
  const devices = await watchDevices(page);
  const [deviceId] = await page.getByRole('combobox', { name: 'Microphone' }).selectOption({ index: 2 });
  await sotto.button('Record').click();
  await expect(sotto.status('Recording')).toBeVisible();
  expect(await devices.evaluate(({ track }) => track.getSettings().deviceId)).toBe(deviceId);
  await sotto.button('Stop').click();
  expect(await devices.evaluate(({ track }) => track.readyState)).toBe('ended');
});

test('a system whose sound runs at 192 kHz takes dictation', async ({ sotto, page, relay }) => {
  await page.addInitScript(() => {
    globalThis.AudioContext = class extends AudioContext {
      constructor(options?: AudioContextOptions) {
        super({ sampleRate: 192_000, ...options });
      }
    };
  });
  await sotto.open(relay.url);
  await sotto.dictate(3);
  expectSampleWords(await sotto.transcript(), 10);
});

test('unsaved text is not lost without a question', async ({ sotto, page, relay }) => {
  await page.goto(relay.url);
  await sotto.text.click();
  await sotto.text.fill('Worth keeping');
  await sotto.button('Clear').click();
  await sotto.button('Keep').click();

  const asked = page.waitForEvent('dialog');
  await page.close({ runBeforeUnload: true });
  expect((await asked).type()).toBe('beforeunload');
  await (await asked).dismiss();

  await sotto.button('Copy').click();
  await expect(sotto.button('Copied')).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe('Worth keeping');
  expect((await sotto.save('TXT')).trim()).toBe('Worth keeping');
  await sotto.button('Clear').click();
  await expect(sotto.text).toHaveValue('');
});

test('a long text is marked up only near the view', async ({ sotto, relay }) => {
  await sotto.open(relay.url);
  await sotto.text.fill(Array.from({ length: 300 }, (_, i) => `line${i}`).join('\n'));
  const word = (text: string): Locator => sotto.words.getByText(text, { exact: true });
  await sotto.panel.locator('.editor').evaluate((view) => view.scrollTo(0, view.scrollHeight / 2));
  await expect(word('line150')).toBeAttached();
  await expect(word('line0')).not.toBeAttached();
  await sotto.panel.locator('.editor').evaluate((view) => view.scrollTo(0, 0));
  await expect(word('line0')).toBeAttached();
  await expect(word('line150')).not.toBeAttached();
});
