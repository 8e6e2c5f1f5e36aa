import { existsSync } from 'node:fs';
import {
  type Analyser,
  FeatureEncoder,
  type FeatureSet,
  FRAME_SAMPLES,
  PRIMING_FRAMES,
  SAMPLE_RATE,
  spokenWords,
} from '@sotto/speech';
import { type Recording, readManifest } from '../../../apps/cli/src/eval/manifest.ts';
import type { AudioCache } from './audio.ts';

const LONGEST_SECONDS = 120;

export interface Utterance extends Pick<Recording, 'id' | 'path' | 'transcript'> {
  /** How often it is heard, against the others. */
  weight: number;
}

/** Reads a manifest given as FILE or FILE=WEIGHT, and checks that its recordings can be trained on. */
export async function readUtterances(argument: string): Promise<Utterance[]> {
  const [, file, weight = '1'] = argument.match(/^(.*?)(?:=(\d*\.?\d+))?$/s) as string[];
  return (await readManifest(file)).map(({ id, path, transcript }) => {
    if (!existsSync(path)) throw new Error(`${file}: the recording of ${id} is not at ${path}.`);
    if (spokenWords(transcript).length === 0) {
      throw new Error(`${file}: ${id} has no English transcript. Recordings without speech go in --noise.`);
    }
    return { id, path, transcript, weight: Number(weight) };
  });
}

/** The features of a recording on its own, just as a client makes them. */
export function plainFeatures(samples: Float32Array, analyser: Analyser, set: FeatureSet): Float32Array {
  const whole = new Float32Array(Math.ceil(samples.length / FRAME_SAMPLES) * FRAME_SAMPLES);
  whole.set(samples);
  analyser.restart(1);
  const encoder = new FeatureEncoder(analyser, set);
  encoder.prime(whole.subarray(0, PRIMING_FRAMES * FRAME_SAMPLES));
  return encoder.encode(whole);
}

export function readSpeech(audio: AudioCache, { id, path }: Utterance): Float32Array {
  const samples = audio.read(path);
  if (samples.length > LONGEST_SECONDS * SAMPLE_RATE) {
    throw new Error(`${id} is longer than ${LONGEST_SECONDS} s. Cut it into sentences or paragraphs.`);
  }
  return samples;
}
