import { launch } from 'puppeteer-core';
import { findProgram } from '../scripts/ensure-browser.ts';
import { expect, expectSampleWords, test } from './rig/test.ts';

const executablePath = process.env.SOTTO_FIREFOX ?? findProgram('firefox-esr');

// Playwright drives only its own patched Firefox, and Puppeteer drives the one that people have.
test('Firefox takes dictation and a file', async ({ relay }) => {
  test.skip(!executablePath, 'Install firefox-esr, or name a Firefox in SOTTO_FIREFOX.');
  await using browser = await launch({
    browser: 'firefox',
    executablePath,
    timeout: 0,
    extraPrefsFirefox: {
      // Without a sound card, an AudioContext would never start.
      'media.cubeb.force_mock_context': true,
      'media.autoplay.default': 0,
      'media.navigator.streams.fake': true,
      'media.navigator.permission.disabled': true,
      // Firefox's own services then reach nothing, while the page's address needs no name.
      'network.dns.disabled': true,
      'network.proxy.type': 0,
    },
  });
  const page = await browser.newPage();
  page.setDefaultTimeout(0);
  const press = (name: string): Promise<void> => page.locator(`button::-p-text(${name})`).click();
  const textOf = (selector: string) => (): Promise<string> =>
    page.$$eval(selector, (elements) => elements.map(({ textContent }) => textContent).join(' '));
  await page.goto(relay.url);
  await expect.poll(textOf('.connection, [role=alert]')).toBe('Ready');

  // Firefox's fake microphone can only hum, so the sample is played into the stream that the page is given.
  await page.evaluate(async () => {
    const context = new AudioContext();
    const buffer = await context.decodeAudioData(await (await fetch('sample.mp3')).arrayBuffer());
    const open = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
    navigator.mediaDevices.getUserMedia = async (constraints) => {
      await open(constraints);
      await context.resume();
      const source = new AudioBufferSourceNode(context, { buffer });
      const microphone = context.createMediaStreamDestination();
      source.connect(microphone);
      source.start();
      return microphone.stream;
    };
  });
  await press('Record');
  await expect.poll(textOf('.activity, [role=alert]')).toMatch(/0:(0[4-9]|[1-5]\d)/);
  await press('Stop');
  await expect.poll(textOf('.activity, [role=alert]')).toBe('');
  expectSampleWords(await textOf('#dictate-panel .marks')(), 10);

  await press('Try a sample');
  await expect.poll(textOf('.job [role=status], [role=alert]')).toBe('Done');
  expectSampleWords(await textOf('#files-panel .marks')());
});
