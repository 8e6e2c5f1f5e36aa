// Compiles a classifier, and serves it.
import { mkdtempDisposableSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { TensorClient } from '@sotto/client';
import { startServer } from '../../apps/backend/src/index.ts';
import { type Compiled, type CompileOptions, compile, readOnnx } from '../../packages/compiler/src/index.ts';
import { writeBundle } from '../../packages/dpn-core/src/store.ts';
import { loadData, type Name, rowsOf } from './data.ts';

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
