// Recognition with no encryption and no server, on the same blocks: for measuring a model.
import { ClearEngine } from '@sotto/dpn-core';
import type { Bundle } from '@sotto/dpn-core/store';
import { FeatureStream } from '@sotto/speech';
import { BlockQueue } from './block-queue.ts';
import { FILES, framingOf } from './dictation.ts';
import { openVocabulary, ScoreReader } from './score-reader.ts';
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
  const vocabulary = openVocabulary(file(FILES.codebook), file(FILES.language));

  return async ({ sampleRate, samples }, options = {}) => {
    if (samples instanceof MessagePort)
      throw new TypeError('Clear recognition takes samples, and not a port.');
    const reader = new ScoreReader(manifest.plan, vocabulary, options);
    const stream = await FeatureStream.create(sampleRate);
    const queue = new BlockQueue();
    const updates: Update[] = [];
    const read = (features: Float32Array): void => {
      queue.push(features);
      for (let block = queue.take(framing); block; block = queue.take(framing))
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
