import { parseArgs } from 'node:util';
import { SHIPPED } from '../acoustic/model.ts';
import { parsePositive } from '../language/sources.ts';
import { SPLITS } from './splits.ts';

const USAGE = `Usage: node models/commands/train.ts MANIFEST... --out FOLDER --work FOLDER [options]
docs/splits.md explains the options.`;

export interface Options {
  manifests: string[];
  out: string;
  work: string;
  noise: string[];
  /** Recordings of single commands, of which those by held-out speakers validate and test. */
  commands: string[];
  heldNoise: string[];
  /** Sentences that are not trained on, from which the test set takes other words. */
  testSpeech: string[];
  /** A dictation model's folder, whose network aligns the transcripts. */
  aligner: string;
  hours: number;
  voices: number;
  /** Multiplies every stage's steps. */
  effort: number;
  chunks: number;
  /** The models to make, if not all. */
  only?: string[];
  compile: boolean;
}

const type = 'string';
const FLAGS = {
  out: { type },
  work: { type },
  noise: { type, multiple: true },
  commands: { type, multiple: true },
  'held-noise': { type, multiple: true },
  'test-speech': { type, multiple: true },
  only: { type, multiple: true },
  aligner: { type, default: SHIPPED },
  hours: { type, default: '28' },
  voices: { type, default: '60' },
  effort: { type, default: '1' },
  chunks: { type, default: '24' },
  compile: { type: 'boolean', default: false },
} as const;

export function parseOptions(args: string[]): Options {
  const { values, positionals } = parseArgs({ args, allowPositionals: true, options: FLAGS });
  const { out, work, noise = [], commands = [], aligner, only, compile } = values;
  if (positionals.length === 0 || !out || !work) throw new Error(USAGE);
  const names = SPLITS.map(({ name }) => name);
  if (only?.some((name) => !names.includes(name))) throw new Error(`--only takes ${names.join(', ')}.`);
  const [hours, voices, effort, chunks] = (['hours', 'voices', 'effort', 'chunks'] as const).map((name) =>
    parsePositive(values[name], `--${name}`),
  );
  const paths = {
    manifests: positionals,
    out,
    work,
    noise,
    commands,
    heldNoise: values['held-noise'] ?? [],
    testSpeech: values['test-speech'] ?? [],
    aligner,
  };
  return { ...paths, hours, voices: Math.ceil(voices), effort, chunks: Math.ceil(chunks), only, compile };
}
