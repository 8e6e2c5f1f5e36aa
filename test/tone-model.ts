// A dictation model for a language of four tones. It costs little, and encryption's noise cannot change its words.
import { type Plan, weightCount } from '@sotto/dpn-core';
import { writeBundle } from '@sotto/dpn-core/store';
import { presetNamed } from '@sotto/he-codec';
import {
  type Codebook,
  encodeCodebook,
  FEATURE_COUNT,
  FEATURE_KIND,
  FEATURE_LIMIT,
  FeatureStream,
  FRAME_SAMPLES,
  PHONES,
  SAMPLE_RATE,
} from '@sotto/speech';
import { encodeLanguageModel } from '@sotto/speech/language';
import { idealCodebook } from '../packages/speech/src/decoder/ideal-speech.fixture.ts';
import { seededRandom } from './random-network.ts';

const VOCABULARY = [
  { spelling: 'a', phone: 'EY', hertz: 300 },
  { spelling: 'e', phone: 'IY', hertz: 900 },
  { spelling: 'i', phone: 'AY', hertz: 2000 },
  { spelling: 'o', phone: 'OW', hertz: 4500 },
];
/** Each word is as long as the pause before it. */
const WORD_FRAMES = 10;
const random = seededRandom(7);
const spoken = Array.from({ length: 20 }, () => VOCABULARY[Math.floor(4 * random())]);

function wordAt(frame: number): (typeof VOCABULARY)[number] | undefined {
  const slot = Math.floor(frame / WORD_FRAMES);
  return slot % 2 === 1 ? spoken[slot >> 1] : undefined;
}

export const TONE_TEXT = spoken.map(({ spelling }) => spelling).join(' ');
/** Twelve seconds, in seven blocks. */
export const TONES = {
  sampleRate: SAMPLE_RATE,
  samples: Float32Array.from({ length: (2 * spoken.length + 1) * WORD_FRAMES * FRAME_SAMPLES }, (_, i) => {
    const hertz = wordAt(i / FRAME_SAMPLES)?.hertz ?? 0;
    return 0.3 * Math.sin((2 * Math.PI * hertz * i) / SAMPLE_RATE) + 0.002 * (random() - 0.5);
  }),
};

const preset = presetNamed('ckks-8192');
const WEIGHT = 2 ** 16;
const port = { channels: FEATURE_COUNT, ciphertexts: 1 };
/** It returns the features of two frames later, which takes a rotation key. The codebook does the recognising. */
const plan: Plan = {
  preset: preset.name,
  period: FEATURE_COUNT,
  contextFrames: 2,
  input: { ...port, level: 2, scale: 2 ** 30, limit: FEATURE_LIMIT },
  layers: [{ level: 2, babySteps: [2 * FEATURE_COUNT], giantSteps: 1, outputs: 1, next: [] }],
  output: { ...port, level: 1, scale: (2 ** 30 * WEIGHT) / preset.primes[1], limit: 2 * FEATURE_LIMIT },
};

/** Least mean squares, towards a score of 10 for the frame's phone and 0 for the others. */
function fitCodebook(features: Float32Array): Codebook {
  const weights = new Float32Array(2 * PHONES.length * FEATURE_COUNT);
  const bias = new Float32Array(2 * PHONES.length).fill(-10);
  for (const phone of ['SIL', ...VOCABULARY.map((word) => word.phone)]) {
    const row = new Float32Array(FEATURE_COUNT);
    const draw = seededRandom(1);
    let offset = 0;
    for (let step = 0; step < 5000; step++) {
      const frame = Math.floor((draw() * features.length) / FEATURE_COUNT);
      const x = features.subarray(frame * FEATURE_COUNT, (frame + 1) * FEATURE_COUNT);
      const target = (wordAt(frame)?.phone ?? 'SIL') === phone ? 10 : 0;
      const change = 0.002 * (target - x.reduce((sum, value, i) => sum + value * row[i], offset));
      for (let i = 0; i < FEATURE_COUNT; i++) row[i] += change * x[i];
      offset += change;
    }
    const unit = PHONES.indexOf(phone);
    weights.set([...row, ...row], 2 * unit * FEATURE_COUNT);
    bias.fill(offset, 2 * unit, 2 * unit + 2);
  }
  return { ...idealCodebook, weights, bias };
}

function languageModel(): Uint8Array {
  const words = [
    ...['<s>', '<unk>'].map((spelling) => ({ spelling, pronunciations: [] })),
    ...VOCABULARY.map(({ spelling, phone }) => ({ spelling, pronunciations: [[[PHONES.indexOf(phone)]]] })),
  ];
  const tables = [1, words.length, 0].map((histories, order) => {
    const count = order === 0 ? words.length : 0;
    return {
      starts: new Uint32Array(histories + 1).fill(count, 1),
      logBackoffs: new Float32Array(histories),
      words: new Uint16Array(count).map((_, word) => word),
      logProbabilities: new Float32Array(count).fill(-6),
    };
  });
  return encodeLanguageModel(words, tables);
}

/** Returns its hash. */
export async function writeToneModel(folder: string): Promise<string> {
  const stream = await FeatureStream.create(SAMPLE_RATE);
  const features = Float32Array.from([...stream.push(TONES.samples), ...stream.flush()]);
  stream.close();
  const weights = new Int32Array(weightCount(plan)).fill(WEIGHT, 0, 1);
  const task = { kind: 'dictation', features: FEATURE_KIND, delayFrames: plan.contextFrames };
  const files = { 'codebook.bin': encodeCodebook(fitCodebook(features)), 'language.bin': languageModel() };
  return writeBundle(folder, { name: 'tones', plan, weights, task, files });
}
