import { type Codebook, PHONES, FEATURE_COUNT as SIZE } from '@sotto/speech';
import { transcriptGraph } from './graph.ts';
import { silence, stretch } from './labels.ts';
import { phonesOf, Statistics } from './statistics.ts';
import { align } from './viterbi.ts';

const ROUNDS = 10;
// The features are correlated, so a diagonal Gaussian counts their evidence several times over.
const EVIDENCE_SCALE = 0.4;
/** Feature 0 is the frame's energy. */
const LOUD = 0.8;

export interface Example {
  transcript: string;
  features: Float32Array;
}

/** Spreads the phones evenly from the first loud frame to the last. */
function evenLabels({ transcript, features }: Example): Int32Array {
  const graph = transcriptGraph(transcript);
  const energies = features.filter((_, index) => index % SIZE === 0);
  const labels = silence(energies.length);
  const start = energies.findIndex((energy) => energy > LOUD);
  const phones: number[] = [];
  for (let at: number | undefined = graph.starts[1]; at !== undefined; at = graph.nodes[at].next[0]) {
    if (graph.nodes[at].triphone !== 0) phones.push(4 * graph.nodes[at].triphone);
  }
  if (start < 0 || phones.length === 0) return labels;
  labels.set(
    stretch(Int32Array.from(phones), energies.findLastIndex((energy) => energy > LOUD) + 1 - start),
    start,
  );
  return labels;
}

/** Gaussians that share a covariance are a linear map, like the client's. */
function gaussians(statistics: Statistics): Codebook {
  const precisions = statistics.precisions();
  const weights = new Float32Array(2 * PHONES.length * SIZE);
  const bias = new Float32Array(2 * PHONES.length);
  for (const [phone, sums] of statistics.byPhone()) {
    for (const later of [0, 1]) {
      // Silence has few first frames, and they are nothing special.
      const start = phone === 0 || later ? SIZE + 1 : 0;
      const row = 2 * phone + later;
      for (let k = 0; k < SIZE; k++) {
        const mean = sums[start + k] / (sums[start + SIZE] + 1);
        weights[row * SIZE + k] = EVIDENCE_SCALE * mean * precisions[k];
        bias[row] -= (weights[row * SIZE + k] * mean) / 2;
      }
      if (!later) bias[row] -= 1;
    }
  }
  const unitOf = Uint16Array.from({ length: PHONES.length ** 3 }, (_, triphone) => phonesOf(triphone)[1]);
  return { unitCount: PHONES.length, unitOf, weights, bias };
}

/** Learns a model of each phone's features from transcripts alone, good enough to align a first network. */
export function flatStart(examples: readonly Example[]): Codebook {
  let model: Codebook | undefined;
  for (let round = 0; round < ROUNDS; round++) {
    const statistics = new Statistics();
    for (const example of examples) {
      const labels = model ? align(example.transcript, example.features, model) : evenLabels(example);
      if (labels) statistics.add(example.features, labels);
    }
    model = gaussians(statistics);
  }
  return model as Codebook;
}
