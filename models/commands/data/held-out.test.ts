import { mkdtempDisposableSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { FRAME_SAMPLES, PHONES, triphoneIndex } from '@sotto/speech';
import { expect, test } from 'vitest';
import { readManifest } from '../../../apps/cli/src/eval/manifest.ts';
import { LATER } from '../../acoustic/align/labels.ts';
import { writeHeldOut } from './held-out.ts';

const FRAMES = 8;
const audio = { read: () => new Float32Array(FRAMES * FRAME_SAMPLES) };
const label = 4 * triphoneIndex(0, PHONES.indexOf('EY'), 0);
const labels = Int32Array.from({ length: FRAMES }, (_, frame) => (frame ? label | LATER : label));
/** Recordings of the letter A. */
const letters = (speaker, length) =>
  Array.from({ length }, (_, i) => ({ recording: { id: `${speaker}-${i}`, speaker }, labels }));

async function speakersIn(role, held) {
  using folder = mkdtempDisposableSync(join(tmpdir(), 'sotto-held-out-'));
  const none = { commands: [], sentences: [], strangers: [], noises: [] };
  const rows = await readManifest(writeHeldOut(folder.path, role, { ...none, ...held }, audio));
  return rows.map(({ speaker }) => speaker);
}

test('the test set passes over the words that informed the margin, and alone takes the test speech', async () => {
  const held = { sentences: letters('an4-a', 72), strangers: letters('cv-a', 1) };
  expect(await speakersIn('test', held)).toEqual(['an4-a', 'an4-a', 'cv-a']);
  expect(await speakersIn('validation', held)).toEqual(Array(72).fill('an4-a'));
});

test('without other words to choose a threshold on, training stops', async () => {
  await expect(speakersIn('validation', {})).rejects.toThrow(/"speaker" column/);
});
