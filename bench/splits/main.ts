// Times one second of speech through each of the four splits, from the call to its answer.
//   pnpm exec node bench/splits/main.ts
import { availableParallelism, cpus } from 'node:os';
import { startServer } from '../../apps/backend/src/index.ts';
import { SHIPPED_MODELS } from '../../apps/cli/src/shipped.ts';
import { readSample } from '../../e2e/rig/sample.ts';
import { type BlockReport, Sotto } from '../../packages/client/src/index.ts';
import { readBundles } from '../../packages/dpn-core/src/store.ts';

const RUNS = 9;

const median = (values: number[]): string => values.toSorted((a, b) => a - b)[values.length >> 1].toFixed(0);

const { sampleRate, samples } = await readSample();
const server = await startServer({ models: SHIPPED_MODELS });
console.log(
  `Milliseconds, as the median of ${RUNS}; ${availableParallelism()} cores of ${cpus()[0].model}\n`,
);
console.log('| Model | First answer | Answer | Server | Client |\n|---|---|---|---|---|');
for (const { hash, folder, manifest } of (await readBundles(SHIPPED_MODELS)).bundles) {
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
  const cells = [
    answers.slice(0, 1),
    answers.slice(1),
    blocks.map(({ server }) => server),
    blocks.map(({ features, encrypt, decrypt, decode }) => features + encrypt + decrypt + decode),
  ];
  console.log(`| ${[manifest.name, ...cells.map(median)].join(' | ')} |`);
}
await server.close();
