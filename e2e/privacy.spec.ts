import { createHash } from 'node:crypto';
import type { Locator, Page } from '@playwright/test';
import { framingOf } from '../packages/client/src/speech/task.ts';
import { secondsOf } from '../packages/speech/src/index.ts';
import { watchDevices } from './rig/devices.ts';
import type { Sent } from './rig/relay.ts';
import { expect, test } from './rig/test.ts';

/** All that the server can tell of a request, but its moment. */
const shapeOf = ({ method, url, headers, body }: Sent): unknown => ({
  method,
  url,
  headers,
  bytes: body.length,
});

/** Blocks the worker that decrypts and decodes, until its request for `/stall` is answered. */
function stallDecoder(page: Page): Promise<void> {
  const [decoder] = page.workers().filter((worker) => worker.url().includes('receiver'));
  return decoder.evaluate(() => {
    const request = new XMLHttpRequest();
    request.open('GET', '/stall', false);
    request.send();
  });
}

const pixelsOf = (canvas: Locator): Promise<string> =>
  canvas.evaluate((element: HTMLCanvasElement) => element.toDataURL());

test('speech, silence and a stalled decoder give the same requests on the same schedule', async ({
  sotto,
  page,
  relay,
  sample,
}) => {
  const release = Promise.withResolvers<void>();
  relay.meddle = async ({ url }, forward) => {
    if (url === '/stall') await release.promise;
    return forward();
  };
  await sotto.open(relay.url);
  const devices = await watchDevices(page);
  const manifestPath = relay.log.find(({ url }) => url.endsWith('/bundle.json'))?.url ?? '';
  const manifest = await (await page.request.get(new URL(manifestPath, relay.url).href)).json();
  const { blockFrames, hopFrames, delayFrames } = framingOf(manifest);

  // The audio clock is stopped between blocks, so the schedule is checked with no stopwatch.
  const record = async (): Promise<unknown[]> => {
    relay.log.length = 0;
    await sotto.button('Record').click();
    await expect(sotto.status('Recording')).toBeVisible();
    for (const due of [0, 1, 2]) {
      const seconds = secondsOf(blockFrames - delayFrames + (due - 0.8) * hopFrames);
      await devices.evaluate(async ({ context, openedAt }, until) => {
        await context.resume();
        while (context.currentTime < openedAt + until) await new Promise((resolve) => setTimeout(resolve, 5));
        await context.suspend();
      }, seconds);
      await expect.poll(() => relay.log.length).toBe(due);
    }
    await sotto.button('Stop').click();
    await expect.poll(() => relay.log.length).toBe(3);
    return relay.log.map(shapeOf);
  };

  const speech = await record();
  await sotto.finished();
  const text = await sotto.text.inputValue();
  // The microphone plays on while the clock stands, so these are words, but not all the right ones.
  expect(text).toMatch(/\w+ \w+/);
  expect(relay.log.map(shapeOf)).toEqual(speech);

  await devices.evaluate((state) => Object.assign(state, { muted: true }));
  await record();
  await sotto.finished();
  expect(relay.log.map(shapeOf)).toEqual(speech);
  await expect(sotto.text).toHaveValue(text);

  await devices.evaluate((state) => Object.assign(state, { muted: false }));
  const stalled = stallDecoder(page);
  await expect.poll(() => relay.log.at(-1)?.url).toBe('/stall');
  expect(await record()).toEqual(speech);
  await expect(sotto.text).toHaveValue(text);

  // Nor does a queue of files wait for the decoder.
  const hop = {
    ...sample,
    samples: sample.samples.subarray(0, 0.9 * secondsOf(hopFrames) * sample.sampleRate),
  };
  await sotto.addFiles({ 'speech.wav': hop, 'silence.wav': { ...hop, samples: hop.samples.map(() => 0) } });
  await expect(sotto.status('Not sent yet')).toHaveCount(2);
  relay.log.length = 0;
  await sotto.button('Transcribe all').click();
  await expect.poll(() => relay.log.map(shapeOf)).toEqual(speech.slice(0, 2));
  await expect(sotto.status('Done')).toHaveCount(0);

  // Everything is now decrypted and shown at once, and that requests nothing.
  release.resolve();
  await stalled;
  await expect(sotto.status('Done')).toHaveCount(2);
  await page.getByRole('tab', { name: 'Dictate' }).click();
  expect((await sotto.text.inputValue()).slice(text.length)).toMatch(/\w+ \w+/);
  expect(relay.log).toHaveLength(2);
});

test('"What the server sees" draws the very bytes sent, and a wrong key gives another picture', async ({
  sotto,
  page,
  relay,
}) => {
  await sotto.open(relay.url);
  await sotto.transcribeSample();
  const inspector = page.getByRole('region', { name: 'What the server sees' });
  await expect(inspector.getByRole('img')).toHaveCount(4);
  await expect(inspector.getByRole('definition')).toHaveText(Array(8).fill(/^\d+ (ms|kB)$/));

  const { length } = relay.blocks[0].body;
  const drawnHash = (): Promise<string> =>
    inspector
      .getByRole('img', { name: 'The bytes sent' })
      .evaluate(async (canvas: HTMLCanvasElement, count) => {
        const pixels = canvas.getContext('2d')?.getImageData(0, 0, canvas.width, canvas.height).data ?? [];
        const bytes = Uint8Array.from(pixels).filter((_, i) => i % 4 !== 3);
        return btoa(
          String.fromCharCode(
            ...new Uint8Array(await crypto.subtle.digest('SHA-256', bytes.slice(0, count))),
          ),
        );
      }, length);
  const sentHashes = relay.blocks.map(({ body }) => createHash('sha256').update(body).digest('base64'));
  expect(sentHashes).toContain(await drawnHash());

  const scores = inspector.getByRole('img', { name: 'phone scores' });
  const right = await pixelsOf(scores);
  const requestCount = relay.log.length;
  await sotto.button('Try a wrong key').click();
  await expect(inspector).toContainText('Opened with a wrong key');
  await expect.poll(() => pixelsOf(scores)).not.toBe(right);
  await sotto.button('Try a wrong key').click();
  await expect.poll(() => pixelsOf(scores)).toBe(right);
  expect(relay.log).toHaveLength(requestCount);
});
