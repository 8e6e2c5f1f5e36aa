// The page's peak memory, and how it copes with a long file. docs/page.md says what is real in these runs.
import { execFileSync } from 'node:child_process';
import { readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { Relay } from '../../e2e/rig/relay.ts';
import { fakeMicrophone, readSample, SAMPLE_PATH } from '../../e2e/rig/sample.ts';
import { Server } from '../../e2e/rig/server.ts';
import { hopFrames, parseManifest } from '../../packages/dpn-core/src/index.ts';
import { FRAME_SECONDS, type Word } from '../../packages/speech/src/index.ts';
import { type Figures, quantile, report } from './figures.ts';
import { Loop } from './loop.ts';
import { Tab } from './tab.ts';

const MANIFEST = join(import.meta.dirname, '../../models/bundles/dictation/bundle.json');
const TYPED = ' and then';

const { values: options } = parseArgs({
  options: {
    speech: { type: 'string', default: SAMPLE_PATH },
    'file-seconds': { type: 'string', multiple: true, default: ['120', '7200'] },
    format: { type: 'string', default: 'wav' },
    'network-log': { type: 'boolean', default: false },
    json: { type: 'boolean' },
  },
});

/** How much later the words of the last lap are than they should be, by those of the first. */
function driftMs(words: Word[], { laps, lapSeconds }: Loop): number {
  const offset = (laps - 1) * lapSeconds;
  const firstLap = words.filter(({ end }) => end < lapSeconds);
  const shifts = words
    .filter(({ start }) => start >= offset)
    .flatMap(({ word, start }) => {
      const twins = firstLap.filter((first) => first.word === word);
      return twins.length === 1 ? [start - offset - twins[0].start] : [];
    });
  return 1000 * quantile(shifts, 0.5);
}

async function dictation(): Promise<Figures> {
  await using tab = await Tab.open(
    `http://127.0.0.1:${server.port}/`,
    microphone.args,
    options['network-log'],
  );
  await tab.press('Record');
  await tab.shows('[role=timer]', '^1:');
  await tab.press('Stop');
  await tab.shows('.activity', '^$');
  return { 'A minute of dictation, peak memory, MB': (await tab.usage()).peakMegabytes };
}

async function file(seconds: number): Promise<Figures> {
  const { plan } = parseManifest(await readFile(MANIFEST));
  const loop = new Loop(speech, hopFrames(plan) * FRAME_SECONDS, seconds);
  const [wav, path] = ['wav', options.format].map((extension) =>
    join(microphone.folder, `file.${extension}`),
  );
  await loop.write(wav);
  if (path !== wav) execFileSync('ffmpeg', ['-v', 'error', '-y', '-i', wav, '-compression_level', '9', path]);
  const relay = await new Relay(server.port).start();
  loop.replayThrough(relay);

  await using tab = await Tab.open(relay.url, microphone.args, options['network-log']);
  const { page } = tab;
  await tab.press('Files');
  await (await page.$('#files-panel input[type=file]' as 'input'))?.uploadFile(path);
  await tab.press('Transcribe');
  const startMs = performance.now();
  await tab.shows('.job', 'Done|Failed');
  const ms = performance.now() - startMs;
  relay.close();
  const problem = await page.evaluate(() => document.querySelector('.job [role=alert]')?.textContent);
  if (problem) throw new Error(`The file failed: ${problem}`);
  const { cpuMs, peakMegabytes } = await tab.usage();

  const { words } = JSON.parse(await tab.saved('JSON'));
  const seekMs = await tab.busyMs(() => page.click('#files-panel p:last-child [data-start]:last-of-type'));
  await tab.press('Edit');
  await page.focus('#files-panel textarea');
  const typingMs = await tab.busyMs(() => page.keyboard.type(TYPED, { delay: 200 }));
  return {
    [`File of ${seconds} s, words`]: words.length,
    [`File of ${seconds} s, ms`]: ms,
    [`File of ${seconds} s, page’s CPU, ms`]: cpuMs,
    [`File of ${seconds} s, peak memory, MB`]: peakMegabytes,
    [`File of ${seconds} s, with saving and editing, MB`]: (await tab.usage()).peakMegabytes,
    [`File of ${seconds} s, drift of word times, ms`]: driftMs(words, loop),
    [`File of ${seconds} s, a click on a word, ms`]: seekMs,
    [`File of ${seconds} s, a keystroke, ms`]: typingMs / TYPED.length,
  };
}

await using server = new Server();
await server.start();
const speech = await readSample(options.speech);
const microphone = await fakeMicrophone(speech);
try {
  const files = options['file-seconds'].map((seconds) => () => file(Number(seconds)));
  await report([dictation, ...files], options.json);
} finally {
  await rm(microphone.folder, { recursive: true });
}
