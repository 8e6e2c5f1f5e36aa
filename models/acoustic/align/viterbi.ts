import { type Codebook, SCORES_PER_FRAME } from '@sotto/speech';
import { type Graph, transcriptGraph } from './graph.ts';
import { GUESS, LATER } from './labels.ts';

const BEAMS = [40, 160];

function likelihood({ weights, bias }: Codebook, row: number, vectors: Float32Array, frame: number): number {
  const from = row * SCORES_PER_FRAME;
  const at = frame * SCORES_PER_FRAME;
  let even = bias[row];
  let odd = 0;
  for (let k = 0; k < SCORES_PER_FRAME; k += 2) {
    even += weights[from + k] * vectors[at + k];
    odd += weights[from + k + 1] * vectors[at + k + 1];
  }
  return even + odd;
}

interface Step {
  node: number;
  score: number;
  before?: Step;
}

function search(
  { nodes, starts, ends }: Graph,
  vectors: Float32Array,
  codebook: Codebook,
  beam: number,
): Step | undefined {
  const frames = vectors.length / SCORES_PER_FRAME;
  const reached: Step[] = new Array(nodes.length);
  const reachedAt = new Int32Array(nodes.length).fill(-1);
  let active: Step[] = [];
  for (let frame = 0; frame < frames; frame++) {
    const touched: number[] = [];
    let best = Number.NEGATIVE_INFINITY;
    const reach = (node: number, before?: Step): void => {
      const row = 2 * codebook.unitOf[nodes[node].triphone] + Number(before?.node === node);
      const score = (before?.score ?? 0) + likelihood(codebook, row, vectors, frame);
      if (reachedAt[node] !== frame) touched.push(node);
      else if (reached[node].score >= score) return;
      reachedAt[node] = frame;
      reached[node] = { node, score, before };
      best = Math.max(best, score);
    };
    if (frame === 0) for (const node of starts) reach(node);
    for (const step of active) {
      reach(step.node, step);
      for (const node of nodes[step.node].next) reach(node, step);
    }
    active = touched.map((node) => reached[node]).filter(({ score }) => score > best - beam);
  }
  return active.filter(({ node }) => ends.includes(node)).sort((a, b) => b.score - a.score)[0];
}

/** The likeliest label of each frame, or nothing when the transcript does not fit the recording. */
export function align(transcript: string, vectors: Float32Array, codebook: Codebook): Int32Array | undefined {
  const graph = transcriptGraph(transcript);
  for (const beam of BEAMS) {
    let step = search(graph, vectors, codebook, beam);
    if (!step) continue;
    const labels = new Int32Array(vectors.length / SCORES_PER_FRAME);
    for (let frame = labels.length - 1; step; step = step.before, frame--) {
      const { triphone, isGuess } = graph.nodes[step.node];
      labels[frame] = 4 * triphone + (isGuess ? GUESS : 0) + (step.before?.node === step.node ? LATER : 0);
    }
    return labels;
  }
}
