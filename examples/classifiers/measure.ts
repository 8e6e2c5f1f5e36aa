// A classifier's accuracy under encryption, beside its original's and a linear model's.
import { type Compiled, readOnnx, runOriginal } from '../../packages/compiler/src/index.ts';
import { type Example, type Name, rowsOf } from './data.ts';
import { modelFile, withClient } from './deploy.ts';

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
