import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Recording } from '../../../apps/cli/src/eval/manifest.ts';
import { Random } from '../../acoustic/augment/random.ts';
import { VOCABULARY } from './words.ts';

export const SYNTHETIC = 'espeak';
const ACCENTS = ['en-us', 'en-us', 'en-us-nyc', 'en-gb', 'en-gb-x-rp', 'en-029', 'en-gb-scotland'];
const VARIANTS = 'm1 m2 m3 m4 m5 m6 m7 f1 f2 f3 f4 f5 klatt klatt2 klatt3 klatt4'.split(' ');

/** Has espeak-ng's voices each say the vocabulary and as many other words, one at a time. */
export function synthesise(voices: number, otherWords: readonly string[], folder: string): Recording[] {
  const random = new Random(2);
  mkdirSync(folder, { recursive: true });
  return Array.from({ length: voices }, (_, index) => {
    const words = VOCABULARY.flatMap((word) => [word, random.pick(otherWords)]);
    const voice = `${random.pick(ACCENTS)}+${random.pick(VARIANTS)}`;
    const manner = ['-s', random.integer(120, 190), '-p', random.integer(25, 75)].map(String);
    const path = join(folder, `${index}.wav`);
    if (!existsSync(path))
      execFileSync('espeak-ng', ['-v', voice, ...manner, '-w', path, `${words.join('. ')}.`]);
    return { id: `${SYNTHETIC}-${index}`, speaker: SYNTHETIC, path, transcript: words.join(' ') };
  });
}
