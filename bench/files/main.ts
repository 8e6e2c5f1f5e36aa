// Times `sotto transcribe`, with a server of its own, on recordings of growing length.
//   pnpm bench:files [SECONDS...]      default: 2 600 3600
import { spawnSync } from 'node:child_process';
import { appendFileSync, mkdtempDisposableSync, writeFileSync } from 'node:fs';
import { availableParallelism, cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { readSample } from '../../e2e/rig/sample.ts';
import { wavBytes } from '../../packages/client/src/files/fixtures/wav.ts';

const MAIN = join(import.meta.dirname, '../../scripts/sotto.ts');
/** Client and server are threads of one process, so its own usage covers both. */
const REPORT_USAGE = `data:text/javascript,
  import { isMainThread } from 'node:worker_threads';
  if (isMainThread) process.on('exit', () => console.log(JSON.stringify(process.resourceUsage())));`;

const { sampleRate, samples } = await readSample();
const header = wavBytes([new Float32Array()], { sampleRate, lengths: [0, 0] });
const speech = wavBytes([samples], { sampleRate }).subarray(header.length);
using scratch = mkdtempDisposableSync(join(tmpdir(), 'sotto-bench-'));
const file = join(scratch.path, 'speech.wav');

console.log(`The sample clip, repeated; ${availableParallelism()} cores of ${cpus()[0].model}\n`);
console.log('| Recording | Time | Processor time | Peak memory | Words |\n|---|---|---|---|---|');
for (const seconds of process.argv.length > 2 ? process.argv.slice(2).map(Number) : [2, 600, 3600]) {
  writeFileSync(file, header);
  for (let left = 2 * Math.round(seconds * sampleRate); left > 0; left -= speech.length) {
    appendFileSync(file, speech.subarray(0, left));
  }
  const began = performance.now();
  const { status, stdout } = spawnSync(
    process.execPath,
    ['--import', REPORT_USAGE, MAIN, 'transcribe', file],
    {
      encoding: 'utf8',
      stdio: ['ignore', 'pipe', 'inherit'],
    },
  );
  const elapsed = (performance.now() - began) / 1000;
  if (status !== 0) throw new Error(`transcribe failed on ${seconds} s.`);
  const [text, usage] = stdout.split('\n');
  const { userCPUTime, systemCPUTime, maxRSS }: NodeJS.ResourceUsage = JSON.parse(usage);
  const cpu = (userCPUTime + systemCPUTime) / 1e6;
  const megabytes = Math.round((maxRSS * 1024) / 1e6);
  console.log(
    `| ${seconds} s | ${elapsed.toFixed(1)} s | ${cpu.toFixed(1)} s | ${megabytes} MB | ${text.split(' ').length} |`,
  );
}
