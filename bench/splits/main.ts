// Times one second of speech through each of the four splits, from the call to its answer, and counts the bytes.
//   node bench/splits/main.ts
import { availableParallelism, cpus } from 'node:os';
import { startServer } from '../../apps/backend/src/index.ts';
import { SHIPPED_MODELS } from '../../apps/cli/src/shipped.ts';
import { readSample } from '../../e2e/rig/sample.ts';
import { type BlockReport, Sotto } from '../../packages/client/src/index.ts';
import { type Bundle, readBundle } from '../../packages/dpn-core/src/store.ts';
import { quantile } from '../page/figures.ts';

const MODELS = ['dictation', 'commands-fig7', 'commands-fig8', 'commands-fig9'];
const RUNS = 9;
const SLOWEST_ANSWER_MS = 2000;

const median = (values: number[]): string => `${quantile(values, 0.5).toFixed(0)} ms`;
const kilobytes = (bytes: number): string => Math.round(bytes / 1e3).toLocaleString('en');

const { sampleRate, samples } = await readSample();
const server = await startServer({ models: SHIPPED_MODELS });

async function measure({ hash, folder, files }: Bundle): Promise<Record<string, string>> {
  using sotto = new Sotto({ server: server.url, model: hash, folder, verbatim: true });
  await sotto.ready;
  const answers: number[] = [];
  const blocks: BlockReport['milliseconds'][] = [];
  for (let second = 0; second <= RUNS; second++) {
    const began = performance.now();
    await sotto.transcribe(
      { sampleRate, samples: samples.slice(second * sampleRate, (second + 1) * sampleRate) },
      { onBlock: ({ milliseconds }) => second > 0 && blocks.push(milliseconds) },
    );
    answers.push(performance.now() - began);
  }
  if (Math.max(...answers) > SLOWEST_ANSWER_MS) process.exitCode = 1;
  const { hopSeconds, requestBytes, replyBytes, keyBytes } = await sotto.info;
  return {
    'From the call to the answer': median(answers.slice(1)),
    "The same for a model's first use": median(answers.slice(0, 1)),
    'On the server': median(blocks.map(({ server }) => server)),
    'In the client': median(
      blocks.map(({ features, encrypt, decrypt, decode }) => features + encrypt + decrypt + decode),
    ),
    'Speech in a block': `${hopSeconds.toFixed(2)} s`,
    'A block, up and down': `${kilobytes(requestBytes)} and ${kilobytes(replyBytes)} kB`,
    'Upload while listening': `${((8 * requestBytes) / hopSeconds / 1e6).toFixed(1)} Mbit/s`,
    'Keys, sent once': `${(keyBytes / 1e6).toFixed(1)} MB`,
    'Download, once': `${kilobytes(files.values().reduce((sum, { length }) => sum + length, 0))} kB`,
  };
}

const columns: Record<string, string>[] = [];
for (const name of MODELS) columns.push(await measure(await readBundle(`${SHIPPED_MODELS}/${name}`)));
await server.close();

console.log(`Times are the median of ${RUNS}, on ${availableParallelism()} cores of ${cpus()[0].model}\n`);
console.log(`| | ${MODELS.join(' | ')} |\n|---|${'---|'.repeat(MODELS.length)}`);
for (const row of Object.keys(columns[0]))
  console.log(`| ${row} | ${columns.map((column) => column[row]).join(' | ')} |`);
