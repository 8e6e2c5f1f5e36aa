// Trains a tiny network on synthetic speech. It needs espeak-ng, ffmpeg, and SOTTO_PYTHON.
import { spawnSync } from 'node:child_process';
import { mkdtempDisposableSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { readBundle } from '@sotto/dpn-core/store';
import { expect, it } from 'vitest';
import { readManifest } from '../../apps/cli/src/eval/manifest.ts';
import { clearRecognizer } from '../../packages/client/src/speech/clear.ts';
import { AudioCache } from '../acoustic/data/audio.ts';
import { writeManifest } from '../acoustic/data/manifest.ts';
import { synthesise } from './data/voices.ts';
import { parseOptions } from './options.ts';

const PATHS = ['speech.tsv', '--work', 'work', '--out', 'out'];
const TINY = ['--hours', '0.08', '--voices', '1', '--effort', '0.018', '--chunks', '4'];

it('names what is wrong with its options', () => {
  expect(() => parseOptions([...PATHS, '--only', 'fig9'])).toThrow(/--only takes commands-fig7/);
  expect(() => parseOptions([...PATHS, '--hours', 'many'])).toThrow(/--hours must be above 0/);
});

it.skipIf(!process.env.SOTTO_PYTHON)('learns words from the waveform (needs SOTTO_PYTHON)', async () => {
  using scratch = mkdtempDisposableSync(join(tmpdir(), 'sotto-commands-'));
  const folder = scratch.path;
  const [voice] = synthesise(1, ['music'], folder);
  writeManifest(
    join(folder, 'speech.tsv'),
    // The second is a validation speaker, whose ten digits are cut out.
    ['trained', 'an4-e'].map((speaker) => ({ ...voice, speaker })),
  );
  const { status, stderr } = spawnSync(
    process.execPath,
    [join(import.meta.dirname, 'train.ts'), ...PATHS, '--only', 'commands-fig9', ...TINY],
    { cwd: folder, encoding: 'utf8', env: { ...process.env, OMP_NUM_THREADS: '1' } },
  );
  expect(status, stderr).toBe(0);

  const bundle = await readBundle(join(folder, 'out/commands-fig9'));
  const recognize = clearRecognizer(bundle);
  const audio = new AudioCache(join(folder, 'work/audio'));
  let right = 0;
  for (const { path, transcript } of await readManifest(join(folder, 'work/validation/manifest.tsv'))) {
    if (
      transcript &&
      (await recognize({ sampleRate: 16_000, samples: audio.read(path) })).text === transcript
    )
      right++;
  }
  expect(right).toBeGreaterThanOrEqual(6);
});
