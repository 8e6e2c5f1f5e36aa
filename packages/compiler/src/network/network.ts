import type { Finish } from '@sotto/client/tensor-task';
import type { Circuit } from './circuit.ts';
import type { Value } from './form.ts';

/** A node that was not polynomial. */
export interface Replacement {
  origin: string;
  /** What stands in its place. */
  by: string;
  /** The rms of what that changes in the node's result, over the result's standard deviation. */
  error: number;
}

/** A deep polynomial network, over one sample of fixed shape or over a stream of frames. */
export interface Network {
  circuit: Circuit;
  outputs: Value[];
  outputShape: number[];
  /** For a stream: output frame t reads the input frames from t to t + contextFrames. */
  contextFrames?: number;
  /** The last node, if it is left to the client. */
  finish: Finish;
  replacements: Replacement[];
}

/** How many linear layers its plan has. */
export const depthOf = ({ circuit, outputs }: Network): number =>
  1 + outputs.reduce((depth: number, output) => Math.max(depth, circuit.depthOf(output)), 0);
