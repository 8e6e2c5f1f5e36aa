// The polynomial versions of a network, judged against the original in floating point.
import { compare, type Difference } from './compare.ts';
import { CompileError, percent, RETRAIN, refuse } from './errors.ts';
import type { Network } from './network/network.ts';
import { columnsOf, least, most } from './network/statistics.ts';
import { runNetwork } from './network/trace.ts';
import { refitOutputs } from './replace/refit.ts';
import type { Method } from './replace/replacer.ts';

/** Rows of the polynomial network's inputs, and of the original's outputs for them. */
export type Data = Record<'fitted' | 'heldOut', { inputs: Float32Array; outputs: Float64Array }>;

/** The largest relative error in all, the part of it that encryption may add, and the share of changed classes. */
export type Tolerance = Record<'error' | 'noise' | 'changed', number>;

export interface Candidate {
  network: Network;
  difference: Difference;
}

/** The network under each method that can take it. One is enough if nothing needs replacing. */
export function importEach(
  methods: readonly Method[],
  imported: (method: Method) => Network,
): Map<Method, Network> {
  const networks = new Map<Method, Network>();
  let failure: unknown;
  for (const method of methods) {
    try {
      const network = imported(method);
      networks.set(method, network);
      if (network.replacements.length === 0) break;
    } catch (error) {
      if (!(error instanceof CompileError)) throw error;
      failure = error;
    }
  }
  if (networks.size === 0) throw failure;
  return networks;
}

function explain({ network, difference }: Candidate, tolerance: Tolerance): string {
  const { error, changed, samples } = difference;
  const isClassifier = tolerance.changed < 1;
  const harm =
    error > tolerance.error
      ? `they move by ${percent(error)}, and --max-error allows ${percent(tolerance.error)}`
      : `${changed} of ${samples} held-out samples change class, and --max-changed allows ${percent(tolerance.changed)}`;
  if (network.replacements.length === 0)
    return `The compiled network does not match onnxruntime's outputs: ${harm}.`;
  const worst = network.replacements.reduce((a, b) => (b.error > a.error ? b : a));
  const hint = isClassifier ? '' : ' If the outputs are class scores, add --classifier.';
  return `Replacing the ${worst.origin} by ${worst.by} changes its result by ${percent(worst.error)}, the most of any node, and ruins the outputs: ${harm}. To mend the network, ${RETRAIN}.${hint}`;
}

/** Those within the tolerance, the closest first. */
export function candidatesOf(
  networks: Map<Method, Network>,
  { fitted, heldOut }: Data,
  tolerance: Tolerance,
): Candidate[] {
  const judge = (network: Network): Candidate => ({
    network,
    difference: compare(runNetwork(network, heldOut.inputs), heldOut.outputs, network),
  });
  const byError = (a: Candidate, b: Candidate): number => a.difference.error - b.difference.error || 0;
  const [{ outputs }] = networks.values();
  if (![fitted, heldOut].every((part) => part.outputs.every(Number.isFinite)))
    refuse('The original gives NaN or infinity on the calibration data.');
  if (columnsOf(heldOut.outputs, outputs.length).every((column) => least(column) === most(column)))
    refuse(
      'The original gives the same output for each calibration sample. Check how the samples are scaled.',
    );

  const candidates = [...networks]
    .map(([method, network]) => {
      const isFitted = method !== 'patent' && network.replacements.length > 0;
      const versions = isFitted ? [network, refitOutputs(network, fitted.inputs, fitted.outputs)] : [network];
      return versions.map(judge).sort(byError)[0];
    })
    .sort(byError);
  const sound = candidates.filter(
    ({ difference: { error, changed, samples } }) =>
      error <= tolerance.error && changed <= tolerance.changed * samples,
  );
  return sound.length > 0 ? sound : refuse(explain(candidates[0], tolerance));
}
