import { mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Transcript } from '@sotto/client';
import { expect, test } from 'vitest';
import { scratchFolder } from '../testing/rig.ts';
import { Output } from './output.ts';

const said = (word: string): Transcript => ({
  text: word,
  words: [{ word, start: 0, end: 1, confidence: 1 }],
  gaps: [],
  seconds: 1,
});

test("the output's extension picks the format, and several recordings can share a file", async () => {
  const path = join(scratchFolder(), 'new/all.JSON');
  const output = new Output(['a.wav', 'b.wav'], { output: path });
  await output.reserve('a.wav')(said('one'));
  await output.reserve('b.wav')(said('two'));
  const lines = readFileSync(path, 'utf8').trim().split('\n');
  expect(lines.map((line) => JSON.parse(line).file)).toEqual(['a.wav', 'b.wav']);
});

test('a file is overwritten only with --force, even one that appears during the work', async () => {
  const path = join(scratchFolder(), 'out.txt');
  const save = new Output(['a.wav'], { output: path }).reserve('a.wav');
  writeFileSync(path, 'mine');
  await expect(save(said('one'))).rejects.toThrow('EEXIST');
  expect(() => new Output(['a.wav'], { output: path })).toThrow('--force');
  expect(readFileSync(path, 'utf8')).toBe('mine');
  await new Output(['a.wav'], { output: path, force: true }).reserve('a.wav')(said('one'));
  expect(readFileSync(path, 'utf8')).toBe('one\n');
});

test('not even --force overwrites a recording', () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'a.wav'), 'sound');
  symlinkSync('a.wav', join(folder, 'link.txt'));
  const choice = { output: join(folder, 'link.txt'), force: true };
  expect(() => new Output([join(folder, 'a.wav')], choice)).toThrow('one of the recordings');
});

test('recordings of one name do not overwrite each other', async () => {
  const folder = join(scratchFolder(), 'out');
  mkdirSync(folder);
  const files = ['talk.wav', 'talk.mp3', 'solo.wav', 'monday/talk.wav'];
  const output = new Output(files, { output: folder, format: 'srt', force: true });
  for (const file of files.slice(0, 3)) await output.reserve(file)(said('one'));
  expect(() => output.reserve(files[3])).toThrow("Another recording's transcript");
  expect(readdirSync(folder).sort()).toEqual(['solo.srt', 'talk.mp3.srt', 'talk.wav.srt']);
});

test('captions of several recordings cannot share one output', () => {
  expect(() => new Output(['a.wav', 'b.wav'], { format: 'srt' })).toThrow('Name a folder');
});
