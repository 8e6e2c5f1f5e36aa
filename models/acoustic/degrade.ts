// Makes harder copies of a test set. The room and the codecs are ffmpeg's, not the imitations of training.
// Usage: node models/acoustic/degrade.ts MANIFEST NOISE_MANIFEST OUT [EVERY]
import { execFileSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { SAMPLE_RATE } from '@sotto/speech';
import { readManifest } from '../../apps/cli/src/eval/manifest.ts';
import { amplitude, mix, rms } from './augment/effects.ts';
import { Random } from './augment/random.ts';
import { AudioCache } from './data/audio.ts';
import { writeManifest } from './data/manifest.ts';

const RAW = ['-f', 'f32le', '-ar', String(SAMPLE_RATE), '-i', '-'];
// A reverberation time of 0.5 s; the tail starts after 5 ms and has as much energy as the direct sound.
const ROOM = `aevalsrc='eq(n,0)+gte(n,80)*0.077*(2*random(0)-1)*exp(-13.8*t)':s=${SAMPLE_RATE}:d=0.5`;

const [manifest, noiseManifest, out, every = '1'] = process.argv.slice(2);
if (!out) throw new Error('Usage: node models/acoustic/degrade.ts MANIFEST NOISE_MANIFEST OUT [EVERY]');

const recordings = (await readManifest(manifest)).filter((_, index) => index % Number(every) === 0);
const noisePaths = (await readManifest(noiseManifest)).map(({ path }) => path);
const audio = new AudioCache(join(out, 'audio'));
audio.decode([...recordings.map(({ path }) => path), ...noisePaths]);
const random = new Random(1);

function encode(input: Float32Array, ...args: string[]): void {
  execFileSync('ffmpeg', ['-v', 'error', '-y', ...RAW, ...args], { input });
}

const place = (condition: string, id: string): string =>
  resolve(out, condition, `${id}.${condition === 'opus' ? 'opus' : 'flac'}`);
const conditions = ['clean', 'noise', 'room', 'quiet', 'opus', 'telephone'];
for (const condition of [...conditions, 'joined']) mkdirSync(join(out, condition), { recursive: true });

const turns: Float32Array[] = [];
for (const { id, path } of recordings) {
  const samples = audio.read(path);
  const output = (condition: string, ...args: string[]): string[] => [
    ...args,
    '-sample_fmt',
    's16',
    place(condition, id),
  ];
  encode(
    samples,
    ...['-filter_complex', `${ROOM}[room];[0][room]afir=gtype=none,volume=0.25[wet]`],
    ...output('room', '-map', '[wet]'),
    ...output('clean', '-map', '0'),
    ...output('quiet', '-map', '0', '-af', 'volume=-25dB'),
    ...output('opus', '-map', '0', '-c:a', 'libopus', '-b:a', '24k'),
    ...output('telephone', '-map', '0', '-af', 'highpass=300,lowpass=3400', '-ar', '8000'),
  );
  const gain = amplitude(random.between(-45, -20)) / rms(samples);
  turns.push(samples.map((sample) => sample * gain));
  const noise = audio.read(random.pick(noisePaths));
  mix(
    samples,
    samples.map((_, index) => noise[index % noise.length]),
    15,
  );
  encode(samples, ...output('noise'));
}
for (const condition of conditions) {
  const rows = recordings.map((recording) => ({ ...recording, path: place(condition, recording.id) }));
  writeManifest(join(out, condition, 'manifest.tsv'), rows);
}

const joined = {
  id: 'joined',
  path: place('joined', 'joined'),
  transcript: recordings.map(({ transcript }) => transcript).join(' '),
};
encode(
  new Float32Array(await new Blob(turns as Float32Array<ArrayBuffer>[]).arrayBuffer()),
  '-sample_fmt',
  's16',
  joined.path,
);
writeManifest(join(out, 'joined/manifest.tsv'), [joined]);
