// Recognition with no encryption and no server, on the same blocks: for measuring a model.
import { ClearEngine } from '@sotto/dpn-core';
import type { Bundle } from '@sotto/dpn-core/store';
import { FeatureStream } from '@sotto/speech';
import { BlockQueue } from './block-queue.ts';
import { openReadOut } from './read-out.ts';
import { ScoreReader } from './score-reader.ts';
import { framingOf, readOutFiles, taskOf } from './task.ts';
import { transcriptOf } from './transcript.ts';
import type { Audio, TranscribeOptions, Transcript, Update } from './types.ts';

export type Recognizer = (
  audio: Audio,
  options?: Pick<TranscribeOptions, 'words' | 'phrases'>,
) => Promise<Transcript>;

/** Gives bare words. With `noise`, the engine adds the noise that encryption would. */
export function clearRecognizer({ manifest, weights, files }: Bundle, { noise = false } = {}): Recognizer {
  const framing = framingOf(manifest);
  const engine = new ClearEngine(manifest.plan, weights, noise ? Math.random : undefined);
  const file = (name: string): Uint8Array => files.get(name) ?? new Uint8Array();
  const readOut = openReadOut(taskOf(manifest), readOutFiles(manifest).map(file));

  return async ({ sampleRate, samples }, options = {}) => {
    if (samples instanceof MessagePort)
      throw new TypeError('Clear recognition takes samples, and not a port.');
    const reader = new ScoreReader(manifest.plan, readOut, options);
    const stream = await FeatureStream.create(sampleRate, framing.frontEnd, framing.primingFrames);
    const queue = new BlockQueue(framing);
    const updates: Update[] = [];
    const read = (features: Float32Array): void => {
      queue.push(features);
      for (let block = queue.take(); block; block = queue.take())
        updates.push(reader.read(engine.run(block.features), block.frames));
    };
    let sampleCount = 0;
    for await (const chunk of samples instanceof Float32Array ? [samples] : samples) {
      sampleCount += chunk.length;
      read(stream.push(chunk));
    }
    queue.isEnded = true;
    read(stream.flush());
    return transcriptOf([...updates, reader.finish()], sampleCount / sampleRate);
  };
}
