// Compiles a classifier, serves it, and classifies its test set under encryption.
import { mkdtempDisposableSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { TensorClient } from '@sotto/client';
import { startServer } from '../../apps/backend/src/index.ts';
import {
  type Compiled,
  type CompileOptions,
  compile,
  readOnnx,
  runOriginal,
} from '../../packages/compiler/src/index.ts';
import { writeBundle } from '../../packages/dpn-core/src/store.ts';
import { type Example, loadData, type Name } from './data.ts';

export const rowsOf = (examples: Example[]): Float32Array =>
  new Float32Array(examples.flatMap(({ input }) => input));

export const modelFile = (name: string): string => join(import.meta.dirname, `${name}.onnx`);

/** As `sotto compile NAME.onnx --calibration TRAINING_INPUTS --range 0,1` does. */
export async function compileExample(name: Name, options: Partial<CompileOptions> = {}): Promise<Compiled> {
  const { train } = loadData(name);
  const calibration = { shape: [train.length, train[0].input.length], values: rowsOf(train) };
  return compile(await readOnnx(modelFile(name)), { calibration, range: [0, 1], ...options });
}

/** Hands `use` a client of a private server that has the compiled network. */
export async function withClient<T>(
  { plan, weights, task }: Compiled,
  use: (client: TensorClient) => Promise<T>,
): Promise<T> {
  using models = mkdtempDisposableSync(join(tmpdir(), 'sotto-classifier-'));
  const model = await writeBundle(join(models.path, 'classifier'), {
    name: 'classifier',
    plan,
    weights,
    task,
    files: {},
  });
  const server = await startServer({ models: models.path, threads: 1 });
  try {
    using client = await TensorClient.open({ server: server.url, model });
    return await use(client);
  } finally {
    await server.close();
  }
}

/** The share of examples whose label has the best score, in %. */
function accuracy(scores: number[], examples: Example[]): number {
  const classes = scores.length / examples.length;
  const right = examples.filter(({ label }, i) => {
    const row = scores.slice(i * classes, (i + 1) * classes);
    return row.indexOf(Math.max(...row)) === label;
  });
  return (100 * right.length) / examples.length;
}

export async function measure(
  name: Name,
  compiled: Compiled,
  test: Example[],
): Promise<Record<'linear' | 'original' | 'encrypted', number>> {
  const inTheClear = async (file: string): Promise<number> =>
    accuracy(
      [...(await runOriginal(await readOnnx(modelFile(file)), compiled.task.input.shape, rowsOf(test)))],
      test,
    );
  const scores: number[] = [];
  await withClient(compiled, async (client) => {
    for (const { input } of test) scores.push(...(await client.run(input)));
  });
  return {
    linear: await inTheClear(`${name}-linear`),
    original: await inTheClear(name),
    encrypted: accuracy(scores, test),
  };
}
