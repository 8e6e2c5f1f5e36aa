import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isBlock } from './rig/relay.ts';
import { SAMPLE_PATH } from './rig/sample.ts';
import { expect, expectSampleWords, test } from './rig/test.ts';

test('a dropped file: its size first, then words, playback, edits and captions', async ({
  sotto,
  page,
  relay,
}) => {
  await sotto.open(relay.url);
  const dataTransfer = await page.evaluateHandle(
    (bytes) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([Uint8Array.from(bytes)], 'Café talk.WAV'));
      return transfer;
    },
    [...readFileSync(SAMPLE_PATH)],
  );
  await page.dispatchEvent('h1', 'drop', { dataTransfer });
  const row = page.getByRole('listitem');
  await expect(row).toContainText(/Not sent yet · 0:10 · [\d.]+ MB upload/);
  expect(relay.blocks).toEqual([]);

  await sotto.button('Transcribe').click();
  await expect(sotto.status('Done')).toBeVisible();
  expectSampleWords(await sotto.transcript());
  const sentBytes = relay.blocks.reduce((sum, { body }) => sum + body.length, 0);
  await expect(row).toContainText(`${(sentBytes / 1e6).toFixed(1)} MB upload`);

  const heard = JSON.parse(await sotto.save('JSON')).words;
  const doubtful = heard.filter(({ confidence }: { confidence: number }) => confidence < 0.5);
  await expect(sotto.panel.locator('.marks .doubtful')).toHaveCount(doubtful.length);

  const player = page.locator('audio');
  await sotto.words.nth(8).click();
  await expect(sotto.words.nth(8)).toHaveAttribute('aria-current', 'true');
  expect(await player.evaluate((audio: HTMLAudioElement) => audio.currentTime)).toBeCloseTo(
    heard[8].start,
    1,
  );
  await page.keyboard.press('ArrowLeft');
  await expect(sotto.words.nth(7)).toHaveAttribute('aria-current', 'true');
  await player.evaluate((audio: HTMLAudioElement) => audio.play());
  await expect(sotto.words.nth(7)).not.toHaveAttribute('aria-current');
  await expect(sotto.panel.locator('.marks [aria-current]')).toHaveCount(1);

  await sotto.button('Edit').click();
  await sotto.text.fill((await sotto.text.inputValue()).replace(/^\S+ \S+/, 'Quills & ink'));
  const edited = (await sotto.text.inputValue()).split(/\s+/);
  const cues = (await sotto.save('SRT')).trim().split(/\r?\n\r?\n/);
  const captions = cues.map((cue) => {
    const [, times, ...lines] = cue.split(/\r?\n/);
    const [start, end] = times.split(' --> ').map((time) => Number(time.slice(6).replace(',', '.')));
    return { start, end, lines };
  });
  expect(captions.flatMap(({ lines }) => lines.join(' ').split(' '))).toEqual(edited);
  expect(captions[0].start).toBeCloseTo(heard[0].start, 2);
  for (const [i, { start, end, lines }] of captions.entries()) {
    expect(start).toBeGreaterThanOrEqual(captions[i - 1]?.end ?? 0);
    expect(end - start).toBeLessThanOrEqual(7);
    expect(lines.length).toBeLessThanOrEqual(2);
    expect(Math.max(...lines.map((line) => line.length))).toBeLessThanOrEqual(42);
  }
  expect(await sotto.save('VTT')).toMatch(/^WEBVTT[\s\S]*Quills &amp; ink/);
});

test('a queue: progress and time left, cancel, and bad files that do not stop the rest', async ({
  sotto,
  page,
  relay,
  sample,
}) => {
  const cancelled = Promise.withResolvers<void>();
  relay.meddle = async (sent, forward) => {
    if (isBlock(sent) && relay.blocks.indexOf(sent) >= 4) await cancelled.promise;
    return forward();
  };
  await sotto.open(relay.url);
  await sotto.addFiles({
    'long.wav': sample,
    'empty.wav': Buffer.alloc(0),
    'notes.mp3': Buffer.from('Not audio at all. '.repeat(100)),
    'short.wav': { ...sample, samples: sample.samples.subarray(0, 3 * sample.sampleRate) },
  });
  const [long, empty, notes, short] = [0, 1, 2, 3].map((i) => page.getByRole('listitem').nth(i));
  await expect(empty.getByRole('alert')).toContainText('empty');
  await expect(notes.getByRole('alert')).toContainText(/not .*audio/i);

  await sotto.button('Transcribe all').click();
  await expect(long).toContainText(/about \d+ (s|min) left/);
  await expect(long.getByRole('progressbar')).not.toHaveAttribute('value', '0');
  await expect(short).toContainText('Waiting');
  await expect(sotto.words.nth(8)).toBeAttached();
  await long.getByRole('button', { name: 'Cancel' }).click();
  cancelled.resolve();
  await expect(long).toContainText('Cancelled');
  expectSampleWords(await sotto.transcript(), 10);

  await expect(short).toContainText('Done');
  await sotto.button('Remove long.wav').click();
  await sotto.button('Remove').click();
  await sotto.button('short.wav').click();
  expectSampleWords(await sotto.transcript(), 10);
});

test('what the browser’s own MediaRecorder saved gives its words', async ({ sotto, page, relay }) => {
  await sotto.open(relay.url);
  const bytes = await page.evaluate(async () => {
    const recorder = new MediaRecorder(await navigator.mediaDevices.getUserMedia({ audio: true }));
    const pieces: Blob[] = [];
    // In pieces, so that the file states no length.
    recorder.start(500);
    await new Promise<void>((resolve) => {
      recorder.ondataavailable = ({ data }) => pieces.push(data) === 10 && resolve();
    });
    return [...new Uint8Array(await new Blob(pieces).arrayBuffer())];
  });
  await sotto.addFiles({ 'memo.webm': Buffer.from(bytes) });
  await sotto.button('Transcribe').click();
  await expect(sotto.status('Done')).toBeVisible();
  expectSampleWords(await sotto.transcript(), 12);
});

test('every decoder runs in the page, under its content security policy', async ({ sotto, page, relay }) => {
  const folder = join(import.meta.dirname, '../packages/client/src/files/fixtures');
  const names =
    'clean.flac clean.aiff alac.m4a cover-art.mp3 inverted.ogg no-length.webm video.mp4 he-aac-v2.m4a'.split(
      ' ',
    );
  await sotto.open(relay.url);
  await sotto.addFiles(Object.fromEntries(names.map((name) => [name, readFileSync(join(folder, name))])));
  await expect(sotto.status('Not sent yet')).toHaveCount(names.length);
  for (const name of names) {
    const row = page.getByRole('listitem').filter({ hasText: name });
    await row.getByRole('button', { name: 'Transcribe' }).click();
    await expect(row).toContainText('Done');
    // The voice is a robot's and may give no word, so look for speech sounds.
    await expect(page.locator('.readout').last(), name).toHaveText(/^(\w+ ){4}/);
  }
  await sotto.button('clean.aiff').click();
  await expect(page.getByRole('alert')).toContainText('cannot play this file');
});
