// A trained network whose frames share their weights: run in the clear, or planned for ciphertexts.
import { readFileSync } from 'node:fs';
import { importOnnx, type Planned, planNetwork } from '@sotto/compiler';
import { presetNamed } from '@sotto/he-codec';
import { FEATURE_COUNT, FEATURE_LIMIT } from '@sotto/speech';
import { InferenceSession, Tensor } from 'onnxruntime-node';

/** Networks are trained so that their output t describes their input frame t + 9. */
const DELAY_FRAMES = 9;
/** No network looks further ahead of that frame. */
const FRAMES_AFTER = 15;
/** Training keeps the scores within 40. */
const SCORE_LIMIT = 100;

export interface StreamNetwork {
  inputName: string;
  /** The outputs for each frame of the input, which has zeros to either side as in a client's blocks. */
  score(input: Float32Array, channels: number): Promise<Float32Array>;
}

export async function openStream(file: string): Promise<StreamNetwork> {
  const session = await InferenceSession.create(file, { intraOpNumThreads: 1 });
  const [inputName] = session.inputNames;
  const score = async (input: Float32Array, channels: number): Promise<Float32Array> => {
    const frames = input.length / channels;
    if (frames === 0) return input;
    const padded = DELAY_FRAMES + frames + FRAMES_AFTER;
    const columns = new Float32Array(padded * channels);
    for (let i = 0; i < input.length; i++)
      columns[(i % channels) * padded + DELAY_FRAMES + Math.floor(i / channels)] = input[i];
    const [{ data, dims }] = Object.values(
      await session.run({ [inputName]: new Tensor(columns, [1, channels, padded]) }),
    );
    const [, outputs, length] = dims;
    return new Float32Array(frames * outputs).map(
      (_, i) => data[(i % outputs) * length + Math.floor(i / outputs)] as number,
    );
  };
  return { inputName, score };
}

/** `calibration` is typical input, frame after frame. */
export function planStream(
  file: string,
  calibration: Float32Array,
  preset = 'ckks-8192',
): Planned & { delayFrames: number } {
  const planned = planNetwork(importOnnx(readFileSync(file)), {
    preset: presetNamed(preset),
    period: FEATURE_COUNT,
    calibration,
    inputLimit: FEATURE_LIMIT,
    outputLimit: SCORE_LIMIT,
  });
  return { ...planned, delayFrames: DELAY_FRAMES + planned.leadFrames };
}
