import { parseArgs } from 'node:util';
import type { FeatureSet } from '@sotto/speech';

const USAGE = `Usage: node models/acoustic/train.ts MANIFEST[=WEIGHT]... --out FOLDER --work FOLDER [options]
docs/training.md explains the options.`;

const WIDTHS = ['128', '192', '256', '320', '384', '448', '512'];
const GROUPS = ['weights', 'biases', 'activations', 'gradients'];

export interface Options {
  manifests: string[];
  noise: string[];
  out: string;
  work: string;
  from?: string;
  /** Without one, it depends on how much speech there is. */
  copies?: number;
  alignSteps: number;
  /** What `learn/descend.py` takes. */
  descent: {
    steps: number;
    chunks: number;
    /** Without one, the starting network's, or the default. */
    width?: number;
    rate: number;
    dropout: number;
    activation: string;
    bits: number;
    groups: string[];
    compile: boolean;
    features: FeatureSet;
  };
}

function choice<T extends string>(name: string, value: string, choices: readonly T[]): T {
  if (choices.includes(value as T)) return value as T;
  throw new Error(`--${name} takes ${choices.join(', ')}, not "${value}".`);
}

function number(name: string, text: string, least: number, most: number, isWhole = true): number {
  const value = text === '' ? Number.NaN : Number(text);
  if (value >= least && value <= most && (!isWhole || Number.isInteger(value))) return value;
  throw new Error(
    `--${name} takes a ${isWhole ? 'whole ' : ''}number from ${least} to ${most}, not "${text}".`,
  );
}

export function parseOptions(args: string[]): Options {
  const text = { type: 'string' } as const;
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      out: text,
      work: text,
      from: text,
      steps: text,
      rate: text,
      width: text,
      noise: { ...text, multiple: true, default: [] },
      copies: text,
      features: { ...text, default: 'both' },
      'align-steps': { ...text, default: '600' },
      chunks: { ...text, default: '40' },
      dropout: { ...text, default: '0.03' },
      activation: { ...text, default: 'square' },
      bits: { ...text, default: '0' },
      quantise: { ...text, default: 'weights,biases' },
      compile: { type: 'boolean', default: false },
    },
  });
  const { out, work, from, noise, compile } = values;
  if ((positionals.length === 0 && values.steps !== '0') || !out || !work) throw new Error(USAGE);
  return {
    manifests: positionals,
    noise,
    out,
    work,
    from,
    copies: values.copies === undefined ? undefined : number('copies', values.copies, 0.1, 1000, false),
    alignSteps: number('align-steps', values['align-steps'], 1, 1e6),
    descent: {
      steps: number('steps', values.steps ?? (from ? '200' : '18000'), from ? 0 : 1, 1e8),
      chunks: number('chunks', values.chunks, 1, 1024),
      width: values.width === undefined ? undefined : Number(choice('width', values.width, WIDTHS)),
      rate: number('rate', values.rate ?? (from ? '0.02' : '1'), 0, 10, false),
      dropout: number('dropout', values.dropout, 0, 0.5, false),
      activation: choice('activation', values.activation, ['square', 'relu']),
      bits: number('bits', values.bits, 0, 8),
      groups: values.quantise.split(',').map((group) => choice('quantise', group, GROUPS)),
      compile,
      features: choice('features', values.features, ['both', 'celp', 'mel']),
    },
  };
}
