import { readFileSync } from 'node:fs';
import { PassThrough, Readable } from 'node:stream';
import { describe, expect, test } from 'vitest';
import { type WavOptions, wavBytes } from './fixtures/wav.ts';
import { type DecodedAudio, openAudio, openAudioStream } from './open.ts';

const fixture = (name: string) => readFileSync(new URL(`fixtures/${name}`, import.meta.url));
const clean = Float32Array.from(
  new Int16Array(new Uint8Array(fixture('clean.wav').subarray(44)).buffer),
  (x) => x / 2 ** 15,
);
const silence = new Float32Array(clean.length);
const times = (gain: number) => clean.map((x) => gain * x);

async function collect({ samples }: DecodedAudio): Promise<Float32Array> {
  return Float32Array.from((await Array.fromAsync(samples)).flatMap((piece) => [...piece]));
}

const fromFile = (bytes: Uint8Array<ArrayBuffer>) => openAudio(new Blob([bytes]));

function fromPipe(bytes: Uint8Array): Promise<DecodedAudio> {
  const pieces = Array.from({ length: Math.ceil(bytes.length / 997) }, (_, i) =>
    bytes.subarray(i * 997, (i + 1) * 997),
  );
  return openAudioStream(Readable.from(pieces));
}

/** How far the error lies below the clean phrase, in decibels, at the best of the delays given. */
function fidelity(samples: Float32Array, sampleRate: number, delays = [0]): number {
  const at = (time: number) => {
    const position = (time * sampleRate) / 16000;
    const [index, part] = [Math.floor(position), position % 1];
    return (samples[index] ?? 0) * (1 - part) + (samples[index + 1] ?? 0) * part;
  };
  const energy = clean.reduce((sum, x) => sum + x * x, 0);
  const error = (delay: number, sign: number) =>
    clean.reduce((sum, x, i) => sum + (x - sign * at(i + delay)) ** 2, 0);
  return (
    10 * Math.log10(energy / Math.min(...delays.flatMap((delay) => [error(delay, 1), error(delay, -1)])))
  );
}

describe.each([
  ['a file', fromFile],
  ['a pipe', fromPipe],
])('from %s', (_, open) => {
  const read = async (bytes: Uint8Array<ArrayBuffer>) => collect(await open(bytes));

  // Raw AAC and this HE-AAC state no encoder's delay, and this WebM file states only a part of Opus's.
  test.each([
    ['clean.flac', 80, 0],
    ['clean.aiff', 100, 0],
    ['alac.m4a', 100, 0],
    ['alac-5.1.m4a', 100, 0],
    ['alac-24-bit-stereo.m4a', 80, 0],
    ['late-audio.mkv', 80, 8000],
    ['right-24-bit.flac', 20, 0],
    ['mu-law.wav', 30, 0],
    ['cover-art.mp3', 15, 0],
    ['inverted.ogg', 15, 0],
    ['vorbis.webm', 15, 0],
    ['clean.opus', 10, 0],
    ['5.1.opus', 10, 0],
    ['no-length.webm', 10, 72],
    ['index-at-end.m4a', 12, 0],
    ['5.1-index-first.m4a', 15, 0],
    ['video.mp4', 15, 0],
    ['raw.aac', 12, 371.5],
    ['he-aac-v2.m4a', 8, 2578],
  ])('%s gives the clean sound, on time', async (name, decibels, delay) => {
    const audio = await open(fixture(name));
    const samples = await collect(audio);
    expect(fidelity(samples, audio.sampleRate, [delay - 1, delay, delay + 1])).toBeGreaterThan(decibels);
    expect(Math.abs(samples.length / audio.sampleRate - (clean.length + delay) / 16000)).toBeLessThan(0.1);
  });

  test.each<WavOptions>([
    { bits: 24 },
    { bits: 32 },
    { bits: 32, float: true },
    { bits: 24, extensible: true },
    { bits: 32, float: true, extensible: true },
    { extraChunks: true },
    { rf64: true, extraChunks: true },
    { lengths: [0, 0] },
    { lengths: [36, 0] },
    { lengths: [0xffffffff, 0xffffffff] },
    { lengths: [0x7ffff024, 0x7ffff000] },
    { lengths: [0x80000024, 0x80000000] },
  ])('WAV with %j gives the very samples', async (options) => {
    expect(fidelity(await read(wavBytes([clean], options)), 16000)).toBeGreaterThan(100);
    expect((await read(wavBytes([clean], options))).length).toBe(clean.length);
  });

  test('8-bit WAV is unsigned', async () => {
    expect(fidelity(await read(wavBytes([clean], { bits: 8 })), 16000)).toBeGreaterThan(25);
  });

  test.each([
    'clean.wav',
    'clean.flac',
    'clean.aiff',
    'cover-art.mp3',
    // An Ogg stream states no length, and a live one may stop anywhere.
    ...(open === fromFile ? ['inverted.ogg', 'clean.opus'] : []),
    'vorbis.webm',
    'index-at-end.m4a',
    '5.1-index-first.m4a',
  ])('half of %s is named as cut off', async (name) => {
    const bytes = fixture(name);
    await expect(read(bytes.subarray(0, bytes.length * 0.6))).rejects.toMatchObject({
      code: 'bad-audio',
      message: expect.stringContaining('cut off'),
    });
  });

  test.each([
    ['nothing', Buffer.alloc(0), 'is empty'],
    ['text', Buffer.from('Dear diary,\n'.repeat(500)), 'not audio'],
    ['three bytes', Buffer.from('abc'), 'not audio'],
    ['a playlist', Buffer.from('#EXTM3U\n#EXTINF:2,\nclean.wav\n'), 'not audio'],
    ['a bare header', wavBytes([new Float32Array()]), 'no sound'],
    ['half a header', fixture('clean.wav').subarray(0, 30), 'cut off'],
    ['a silent film', fixture('no-audio.mp4'), 'no audio track'],
    ['an unknown codec', fixture('adpcm.wav'), 'Unsupported WAVE codec'],
  ])('%s is refused with the cause', async (_name, bytes, cause) => {
    await expect(read(bytes)).rejects.toMatchObject({
      code: 'bad-audio',
      message: expect.stringContaining(cause),
    });
  });
});

test.each([
  ['both sides', [clean, clean]],
  ['the right side', [silence, clean]],
  ['one side inverted', [clean, times(-1)]],
  ['one side inverted and weaker', [times(-0.5), clean]],
  ['the centre of 5.1', [silence, silence, clean, silence, silence, silence]],
])('speech on %s keeps its level', async (_, channels) => {
  expect(fidelity(await collect(await fromFile(wavBytes(channels))), 16000)).toBeGreaterThan(40);
});

test('two speakers on their own sides are both kept', async () => {
  const sides = [new Float32Array([...silence, ...clean]), new Float32Array([...times(0.2), ...silence])];
  const samples = await collect(await fromFile(wavBytes(sides)));
  expect(
    fidelity(
      samples.map((x) => x * 5),
      16000,
    ),
  ).toBeGreaterThan(20);
  expect(fidelity(samples, 16000, [clean.length])).toBeGreaterThan(20);
});

test('a float that is not a number becomes silence', async () => {
  const samples = await collect(
    await fromFile(wavBytes([Float32Array.of(0.5, NaN, Infinity)], { bits: 32, float: true })),
  );
  expect([...samples]).toEqual([0.5, 0, 0]);
});

test('a WAV file is read to its end if its header is out of date, but a large chunk after it is no sound', async () => {
  const outgrown = wavBytes([clean], { lengths: [8036, 8000] });
  expect((await collect(await fromFile(outgrown))).length).toBe(clean.length);
  const cover = Buffer.alloc(8 + 2 ** 16, 'id3 \0\0\x01\0');
  expect((await collect(await fromFile(Buffer.concat([wavBytes([clean]), cover])))).length).toBe(
    clean.length,
  );
});

test('a file gives its length beforehand, and can be read twice', async () => {
  const audio = await fromFile(fixture('no-length.webm'));
  expect(audio.seconds).toBeCloseTo(clean.length / 16000, 1);
  expect(await collect(audio)).toEqual(await collect(audio));
});

test('a pipe gives samples before it ends', async () => {
  const pipe = new PassThrough();
  pipe.write(wavBytes([clean], { lengths: [0xffffffff, 0xffffffff] }));
  let count = 0;
  for await (const piece of (await openAudioStream(pipe)).samples) {
    count += piece.length;
    if (count > clean.length - 4096 && !pipe.writableEnded) pipe.end();
  }
  expect(count).toBe(clean.length);
});

test('a WAV file of 5 GB is read only as far as it is heard', async () => {
  const header = wavBytes([new Float32Array()], { sampleRate: 96000, lengths: [0, 0] });
  let bytesRead = 0;
  const audio = await openAudio({
    size: header.length + 5e9,
    slice: (start, end) => ({
      async arrayBuffer() {
        const bytes = new Uint8Array(end - start);
        bytes.set(header.subarray(start, end));
        bytesRead += bytes.length;
        return bytes.buffer;
      },
    }),
  });
  expect(audio.seconds).toBeCloseTo(5e9 / 2 / 96000);
  for await (const _ of audio.samples) break;
  expect(bytesRead).toBeLessThan(2 ** 22);
});

test('an Ogg file with a hole, or with a second stream chained on, does not lose its rest in silence', async () => {
  const holed = fixture('inverted.ogg');
  const last = holed.lastIndexOf('OggS');
  holed.fill(0, holed.lastIndexOf('OggS', last - 1), last);
  await expect(fromFile(holed).then(collect)).rejects.toMatchObject({ code: 'bad-audio' });
  const chain = Buffer.concat([fixture('clean.opus'), fixture('5.1.opus')]);
  await expect(fromFile(chain)).rejects.toThrow('chain of Ogg streams');
});
