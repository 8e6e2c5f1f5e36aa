// Times the built page in Chromium against `sotto serve` on loopback. docs/page.md defines each figure.
import { rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { Link } from '../../e2e/rig/link.ts';
import { fakeMicrophone, readSample, wav } from '../../e2e/rig/sample.ts';
import { Server } from '../../e2e/rig/server.ts';
import type { Word } from '../../packages/speech/src/index.ts';
import { type Figures, quantile, report } from './figures.ts';
import type { Timeline } from './probe.ts';
import { Visit } from './visit.ts';

const DICTATION_SECONDS = 32;
/** Each ends at another point of a block. */
const SHORT_SECONDS = [2, 3, 4, 5];
const HOME_LINK = { upMbits: 5, downMbits: 20, roundTripMs: 50 };

const { values: options } = parseArgs({
  options: {
    'file-seconds': { type: 'string', multiple: true, default: ['2', '120'] },
    json: { type: 'boolean' },
  },
});

/** From the end of each final word until it first stood on the screen, within two words of its place. */
function wordDelaysMs(words: Word[], { screens, captureMs }: Timeline): number[] {
  const bare = (text: string): string => text.toLowerCase().replace(/\p{P}/gu, '');
  return words.map(({ word, start, end }, i) => {
    const shown = screens.find(
      ({ atMs, text }) =>
        atMs > captureMs + 1000 * start &&
        bare(text)
          .split(/\s+/)
          .slice(Math.max(0, i - 2), i + 3)
          .includes(bare(word)),
    );
    return (shown?.atMs ?? Number.POSITIVE_INFINITY) - captureMs - 1000 * end;
  });
}

async function opening(): Promise<Figures> {
  const visits: Timeline[] = [];
  for (let i = 0; i < 3; i++) {
    await using visit = await Visit.begin(url, microphone.args);
    visits.push(await visit.reached('readyMs'));
  }
  const median = (moment: 'keysReadyMs' | 'readyMs'): number =>
    quantile(
      visits.map((visit) => Number(visit[moment])),
      0.5,
    );
  return {
    'Open to keys ready, ms': median('keysReadyMs'),
    'Open to keys and model ready, ms': median('readyMs'),
  };
}

async function dictation(): Promise<Figures> {
  await using visit = await Visit.begin(url, microphone.args);
  const dictate = async (seconds: number): Promise<Timeline> => {
    await visit.sotto.button('Record').click();
    await visit.sotto.recorded(seconds, 'Stop');
    return visit.reached('finishedMs');
  };
  await visit.reached('readyMs');
  const before = await visit.cpuMs();
  const long = await dictate(DICTATION_SECONDS);
  const after = await visit.cpuMs();
  const { words, seconds } = JSON.parse(await visit.sotto.save('JSON'));
  const delays = wordDelaysMs(words, long);

  const runs = [long];
  for (const length of SHORT_SECONDS) runs.push(await dictate(length));
  const waits = runs.map(({ stopMs, finishedMs }) => finishedMs - stopMs);
  return {
    'Stop to final transcript, median, ms': quantile(waits, 0.5),
    'Stop to final transcript, worst, ms': quantile(waits, 1),
    'Word to screen, median, ms': quantile(delays, 0.5),
    'Word to screen, 95th percentile, ms': quantile(delays, 0.95),
    'Client’s stages for a second of speech, ms':
      Object.values(long.workMs).reduce((a, b) => a + b) / seconds,
    'Whole page’s CPU for a second of speech, ms': (after - before) / seconds,
  };
}

async function firstVisit(): Promise<Figures> {
  const link = await new Link(server.port, HOME_LINK).start();
  await using visit = await Visit.begin(link.url, microphone.args);
  await visit.sotto.button('Record').click();
  const { firstWordMs = 0 } = await visit.reached('firstWordMs');
  link.close();
  return {
    'First words at 5/20 Mbit/s and 50 ms, ms': firstWordMs,
    'Downloaded by then, MB': link.bytes.down / 1e6,
  };
}

async function file(seconds: number): Promise<Figures> {
  const { sampleRate, samples } = await readSample();
  const looped = new Float32Array(seconds * sampleRate).map((_, i) => samples[i % samples.length]);
  const path = join(microphone.folder, 'file.wav');
  await writeFile(path, wav({ sampleRate, samples: looped }));

  await using visit = await Visit.begin(url, microphone.args);
  const { sotto } = visit;
  await visit.reached('readyMs');
  await sotto.page.getByRole('tab', { name: 'Files' }).click();
  await sotto.panel.locator('input[type=file]').setInputFiles(path);
  await sotto.button('Transcribe').click();
  const startMs = performance.now();
  const ended = (): string | undefined =>
    /Done|Failed/.exec(document.querySelector('.job')?.textContent ?? '')?.[0];
  const outcome = await (await sotto.page.waitForFunction(ended, null, { polling: 20 })).jsonValue();
  if (outcome !== 'Done')
    throw new Error(`The file failed: ${await sotto.page.getByRole('alert').textContent()}`);
  return { [`File of ${seconds} s, ms`]: performance.now() - startMs };
}

const server = new Server();
await server.start();
const url = `http://127.0.0.1:${server.port}/`;
const microphone = await fakeMicrophone();
try {
  const files = options['file-seconds'].map((seconds) => () => file(Number(seconds)));
  await report([opening, dictation, firstVisit, ...files], options.json);
} finally {
  await server.kill();
  await rm(microphone.folder, { recursive: true });
}
