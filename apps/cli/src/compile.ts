import { existsSync, readdirSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import type { CompileOptions, Report } from '@sotto/compiler';
import { Command, InvalidArgumentError, Option } from 'commander';
import { print, printable, showStatus } from './terminal.ts';

interface Flags extends Omit<CompileOptions, 'calibration' | 'preset'> {
  calibration: string;
  output: string;
  preset?: string;
  json?: boolean;
}

function share(value: string): number {
  if (Number(value) > 0 && Number(value) < 1) return Number(value);
  throw new InvalidArgumentError('Give a share between 0 and 1, such as 0.05 for 5%.');
}

function range(value: string): [number, number] {
  const [low, high, ...rest] = value.split(',').map((end) => Number(end.trim() || Number.NaN));
  if (rest.length === 0 && low < high && Number.isFinite(high - low)) return [low, high];
  throw new InvalidArgumentError('Give the lowest and the highest value, such as 0,255.');
}

const percent = (part: number): string => `${(100 * part).toFixed(part < 0.01 ? 2 : 1)}%`;
const size = (bytes: number): string =>
  bytes < 1e6 ? `${Math.round(bytes / 1e3)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;

function describe(report: Report, folder: string, hash: string): string {
  const difference = ({ error, largest, changed, samples }: Report['encrypted']): string =>
    `${percent(error)} from onnxruntime (largest difference ${largest.toPrecision(2)}) on ${samples} held-out samples${report.isClassifier ? `; another class for ${changed}` : ''}`;
  const rows = [
    ...report.replacements.map(({ origin, by, error }) => [
      'Replaced',
      `${origin} by ${by} (${percent(error)} off)`,
    ]),
    ...(report.finish === 'none'
      ? []
      : [['On the client', `the final ${report.finish}; the differences below are before it`]]),
    ['Depth', `${report.layers} linear layers, with ${report.layers - 1} rounds of products between them`],
    ['Preset', `${report.preset}, packed at ${report.period} numbers to a ciphertext`],
    ['Keys', `${size(report.keyBytes)}, sent once`],
    ['Messages', `${size(report.requestBytes)} up and ${size(report.replyBytes)} down for a sample`],
    ['Time', `${Math.ceil(report.serverMs)} ms for a sample on one core of this machine`],
    ['Polynomial', difference(report.polynomial)],
    ['Encrypted', difference(report.encrypted)],
    ['Bundle', folder],
    ['Hash', hash],
  ];
  return printable(rows.map(([label, text]) => `${label.padEnd(15)}${text}\n`).join(''));
}

/** The bundle's name, if its folder is free or holds a network that this command wrote. */
async function claim(folder: string): Promise<string> {
  const name = basename(resolve(folder))
    .toLowerCase()
    .replace(/[^a-z0-9._-]+/g, '-')
    .replace(/^[._-]+/, '')
    .slice(0, 64);
  if (existsSync(folder) && readdirSync(folder).includes('bundle.json')) {
    const { readBundle } = await import('@sotto/dpn-core/store');
    const kind = await readBundle(folder).then(
      ({ manifest }) => manifest.task.kind,
      () => 'damaged',
    );
    if (kind !== 'tensor')
      throw new Error(`${folder} holds a ${kind} model. Choose another folder, or remove that one.`);
  }
  return name || 'model';
}

async function compileModel(
  model: string,
  { calibration, output, preset, json, ...options }: Flags,
): Promise<void> {
  const { compile, readCalibration, readOnnx } = await import('@sotto/compiler');
  const { writeBundle } = await import('@sotto/dpn-core/store');
  const { PRESETS } = await import('@sotto/he-codec');
  const chosen = PRESETS.find(({ name }) => name === preset);
  if (preset && !chosen) throw new Error(`The presets are ${PRESETS.map(({ name }) => name).join(', ')}.`);
  const name = await claim(output);
  showStatus('Compiling, and checking under encryption');
  const { report, plan, weights, task } = await compile(await readOnnx(model), {
    ...options,
    preset: chosen,
    calibration: await readCalibration(calibration),
  });
  const hash = await writeBundle(output, { name, plan, weights, task, files: {} });
  print(json ? `${JSON.stringify({ name, hash, ...report })}\n` : describe(report, output, hash));
}

export function compileCommand(): Command {
  return new Command('compile')
    .description('turn an ONNX network into a bundle that runs under encryption')
    .argument('<model>', 'an .onnx file, exported from PyTorch or Keras')
    .requiredOption('--calibration <file>', 'typical inputs: .npy, or .csv with one sample on each line')
    .requiredOption('--output <folder>', "the bundle's folder, which also names it")
    .option('--range <low,high>', 'the range of every input (default: from the calibration data)', range)
    .addOption(
      new Option('--activations <kind>', 'what replaces them (default: whichever measures best)').choices([
        'patent',
        'quadratic',
        'quartic',
      ]),
    )
    .option('--preset <name>', 'the encryption parameters (default: the smallest that will do)')
    .option('--classifier', 'the outputs are class scores (implied by a final softmax or sigmoid)')
    .option('--no-classifier', 'they are not, whatever the last node is')
    .option(
      '--max-error <share>',
      "the outputs' largest relative error (default: 0.1; 0.3 for a classifier)",
      share,
    )
    .option('--max-changed <share>', 'the most samples that may change class (default: 0.03)', share)
    .option('--json', 'print the report as one line of JSON')
    .addHelpText(
      'after',
      `
Example:
  sotto compile digits.onnx --calibration digits.npy --output my-models/digits
  sotto serve --models my-models`,
    )
    .action(compileModel);
}
