import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { writeTinyBundle } from '../../backend/src/testing/tiny-bundle.ts';
import { chooseModel } from './model-choice.ts';
import { scratchFolder } from './testing/rig.ts';

test('a folder’s name picks its own version, and never another in place of a damaged one', async () => {
  const models = scratchFolder();
  const older = await writeTinyBundle(join(models, 'old-tiny'), 1);
  const newer = await writeTinyBundle(join(models, 'tiny'), 2);
  const hashOf = async (model: string): Promise<string> => (await chooseModel({ model, models })).hash;
  expect([await hashOf('tiny'), await hashOf('old-tiny'), await hashOf(older)]).toEqual([
    newer,
    older,
    older,
  ]);
  writeFileSync(join(models, 'tiny/notes.txt'), 'damaged');
  await expect(hashOf('tiny')).rejects.toThrow('is damaged');
});
