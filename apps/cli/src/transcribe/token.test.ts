import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { startServer } from '@sotto/backend';
import { expect, onTestFinished, test } from 'vitest';
import { wav } from '../../../../e2e/rig/sample.ts';
import { TONE_TEXT, TONES, writeToneModel } from '../../../../test/tone-model.ts';
import { MAIN, run, scratchFolder } from '../testing/rig.ts';

test('a server that wants a token takes it from --token or SOTTO_TOKEN, and a wrong one is named', async () => {
  const [models, cwd] = [scratchFolder(), scratchFolder()];
  const model = await writeToneModel(join(models, 'tones'));
  const server = await startServer({ models, threads: 1, tokens: 'right' });
  onTestFinished(() => server.close());
  writeFileSync(join(cwd, 'tones.wav'), wav(TONES));
  const command = [MAIN, 'transcribe', 'tones.wav', '--verbatim', '--server', server.url, '--model', model];

  const refused = await run([...command, '--token', 'wrong'], { cwd, env: { SOTTO_TOKEN: 'right' } });
  expect(refused).toMatchObject({ status: 1, stdout: '', stderr: expect.stringContaining('token') });
  expect(await run(command, { cwd, env: { SOTTO_TOKEN: 'right' } })).toEqual({
    status: 0,
    stdout: `${TONE_TEXT}\n`,
    stderr: '',
  });
});
