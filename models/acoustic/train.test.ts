// Trains tiny networks on synthetic speech. It needs espeak-ng, ffmpeg, and SOTTO_PYTHON.
import { execFileSync, spawnSync } from 'node:child_process';
import { globSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Analyser, Decoder } from '@sotto/speech';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { AudioCache } from './data/audio.ts';
import { plainFeatures } from './data/corpus.ts';
import { loadModel, readLanguage, SHIPPED } from './model.ts';
import { script } from './python.ts';

const WORDS = ['yes', 'seven', 'open', 'music', 'garden'];
const SENTENCE = 'music yes garden open seven';
const FROM_RELU = ['--from', 'relu', '--features', 'celp'];
const TINY = ['--chunks', '4', '--copies', '6', '--align-steps', '40'];

const folder = mkdtempSync(join(tmpdir(), 'sotto-training-'));
afterAll(() => rmSync(folder, { recursive: true }));

const size = (name) => statSync(join(folder, name, 'network.onnx')).size;

function train(...args: string[]): { stdout: string; stderr: string; status: number | null } {
  const command = [join(import.meta.dirname, 'train.ts'), '--work', 'work', ...args];
  return spawnSync(process.execPath, command, {
    cwd: folder,
    encoding: 'utf8',
    env: { ...process.env, OMP_NUM_THREADS: '1' },
  });
}

function trainTiny(out: string, ...args: string[]): string {
  const { stdout, stderr, status } = train('speech.tsv', '--out', out, ...TINY, ...args);
  expect(status, stderr).toBe(0);
  return stdout;
}

function speak(file: string, text: string, pace: number): void {
  execFileSync('espeak-ng', ['-v', 'en-us', '-s', String(pace), '-w', join(folder, file), text]);
}

/** What a trained network hears in a sentence that it was not trained on. */
async function hear(out: string): Promise<string> {
  const audio = new AudioCache(join(folder, 'work/audio'));
  audio.decode([join(folder, 'unseen.wav')]);
  const model = await loadModel(join(folder, out));
  const features = plainFeatures(
    audio.read(join(folder, 'unseen.wav')),
    await Analyser.create(),
    model.featureSet,
  );
  const language = readLanguage();
  const decoder = new Decoder(model.codebook, language, { words: WORDS, search: { acousticScale: 1.5 } });
  return [...decoder.push(await model.score(features)), ...decoder.finish()]
    .map(({ word }) => word)
    .join(' ');
}

it('names what is wrong with its input', () => {
  writeFileSync(join(folder, 'missing.tsv'), 'path\ttranscript\nnowhere.wav\thello\n');
  writeFileSync(join(folder, 'blank.tsv'), 'path\ttranscript\nblank.tsv\t\n');
  expect(train('missing.tsv', '--out', 'none').stderr).toMatch(/nowhere.wav is not at/);
  expect(train('blank.tsv', '--out', 'none').stderr).toMatch(/no English transcript/);
  expect(train('blank.tsv', '--out', 'none', '--bits', '9').stderr).toMatch(/--bits takes/);
});

describe.skipIf(!process.env.SOTTO_PYTHON)('with Python (set SOTTO_PYTHON to run these)', () => {
  beforeAll(() => {
    const rows = Array.from({ length: 25 }, (_, row) => {
      const text = [row, Math.floor(row / 5), row * 2 + 1].map((index) => WORDS[index % 5]).join(' ');
      speak(`${row}.wav`, text, 130 + 2 * row);
      return `${row}.wav\t${text}\n`;
    });
    writeFileSync(join(folder, 'speech.tsv'), `path\ttranscript\n${rows.join('')}`);
    speak('unseen.wav', SENTENCE, 150);
    trainTiny('relu', '--steps', '80', '--width', '128', '--activation', 'relu', '--features', 'celp');
  }, 600_000);

  it('trains a conventional network on CELP features, from transcripts alone', async () => {
    expect(readFileSync(join(folder, 'relu/network.onnx')).includes('Relu')).toBe(true);
    expect(await hear('relu')).toBe(SENTENCE);
  });

  it('turns it into a polynomial network, and resumes from its checkpoint', async () => {
    const args = [...FROM_RELU, '--steps', '60', '--rate', '0.5'];
    trainTiny('square', ...args);
    const network = readFileSync(join(folder, 'square/network.onnx'));
    expect(network.includes('Relu')).toBe(false);
    expect(await hear('square')).toBe(SENTENCE);
    for (const start of globSync(join(folder, 'work/network-*/start.f32')))
      rmSync(join(start, '../codebook.bin'));
    expect(trainTiny('resumed', ...args)).toMatch(/resuming after step 60/);
    expect(readFileSync(join(folder, 'resumed/network.onnx')).equals(network)).toBe(true);
  });

  it('draws other batches when it goes on from a network than when it starts afresh', () => {
    const check = `
import sys, pathlib, batches, descend, network
class Stopping(batches.Frames):
    def draw(self, random):
        sys.exit(str(super().draw(random).places[:, 0]))
frames = Stopping(pathlib.Path(sys.argv[1]), 4)
settings = descend.Settings("", "none", 1, 4, 1, 0, "relu", 0, [], False, "celp", start=sys.argv[2])
descend.descend(network.Network(frames.unit_count, 128, "relu", 0, [], False), frames, settings)`;
    const [frames] = globSync(join(folder, 'work/frames-*'));
    const [fresh, continued] = ['', 'network.onnx'].map((start) =>
      spawnSync(process.env.SOTTO_PYTHON, ['-c', check, frames, start], {
        cwd: script(''),
      }).stderr.toString(),
    );
    for (const places of [fresh, continued]) expect(places).toMatch(/^\[[\d ]+\]$/m);
    expect(continued).not.toBe(fresh);
  });

  it("keeps Muon's products out of bfloat16 where that is slow", () => {
    const check = `
import optimise, torch
from torch.utils._python_dispatch import TorchDispatchMode
class Watch(TorchDispatchMode):
    def __torch_dispatch__(self, function, types, args=(), kwargs=None):
        if "mm" in function.__name__: print(args[0].dtype)
        return function(*args, **(kwargs or {}))
weights = torch.nn.Parameter(torch.randn(4, 8))
weights.grad = torch.randn(4, 8)
with Watch(), optimise.ProductsIn(torch.float32):
    torch.optim.Muon([weights]).step()`;
    const printed = execFileSync(process.env.SOTTO_PYTHON, ['-c', check], {
      cwd: script(''),
      encoding: 'utf8',
    });
    expect(new Set(printed.trim().split('\n'))).toEqual(new Set(['torch.float32']));
  });

  it('retrains with 4-bit Lloyd-Max levels', async () => {
    const groups = 'weights,biases,activations,gradients';
    trainTiny(
      'rounded',
      ...FROM_RELU,
      '--activation',
      'relu',
      '--steps',
      '10',
      '--bits',
      '4',
      '--quantise',
      groups,
    );
    const check = `import onnx,sys,json; print(json.dumps({t.name: onnx.numpy_helper.to_array(t).tolist() for t in onnx.load(sys.argv[1]).graph.initializer if t.name.endswith('levels')}))`;
    const codebooks = JSON.parse(
      execFileSync(process.env.SOTTO_PYTHON, ['-c', check, join(folder, 'rounded/network.onnx')]),
    );
    expect(Object.keys(codebooks)).toHaveLength(12);
    for (const levels of Object.values(codebooks)) {
      expect(levels).toHaveLength(16);
      expect(levels).toContain(0);
    }
    expect(size('rounded')).toBeLessThan(size('relu') / 6);
    expect(await hear('rounded')).toBe(SENTENCE);
  });

  it('widens a network and rounds it to 8 bits, with no data and little change to its scores', async () => {
    const args = ['--activation', 'relu', '--steps', '0', '--width', '192', '--bits', '8'];
    expect(train('--out', 'wide', ...FROM_RELU, ...args).status).toBe(0);
    const features = Float32Array.from({ length: 64 * 20 }, (_, i) => Math.sin(i));
    const [narrow, wide] = await Promise.all(
      ['relu', 'wide'].map(async (name) => (await loadModel(join(folder, name))).score(features)),
    );
    expect(size('wide')).toBeGreaterThan(size('relu') / 3);
    expect(Math.hypot(...narrow.map((score, i) => score - wide[i]))).toBeLessThan(
      0.03 * Math.hypot(...narrow),
    );
  });

  it('adapts the shipped network', async () => {
    trainTiny('adapted', '--from', SHIPPED, '--steps', '60', '--rate', '0.1');
    expect(await hear('adapted')).toBe(SENTENCE);
  });
});
