// From manifests of audio and transcripts to the three voice-command bundles.
import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeBundle } from '@sotto/dpn-core/store';
import { NON_WORDS, WAVEFORM_KIND } from '@sotto/speech';
import { FILES } from '../../packages/client/src/speech/task.ts';
import { AudioCache } from '../acoustic/data/audio.ts';
import { readBuffer, unitsFile } from '../acoustic/data/frames.ts';
import { writeCodebook } from '../acoustic/model.ts';
import { stageFolder } from '../acoustic/prepare.ts';
import { runDescent } from '../acoustic/python.ts';
import { planStream } from '../stream-network.ts';
import { calibration } from './calibration.ts';
import { VOCABULARY } from './data/words.ts';
import { type Options, parseOptions } from './options.ts';
import { prepareFrames, prepareSets } from './prepare.ts';
import { scoreAll } from './scores.ts';
import { SPLITS, type Split } from './splits.ts';
import { tune } from './tune.ts';

/** Runs the stages that are not yet done, and returns the last one's folder. */
function descend(frames: string, { features, width, stages }: Split, options: Options): string {
  const { work, effort, chunks, compile } = options;
  const shape = {
    is_waveform: features === WAVEFORM_KIND,
    width,
    words: NON_WORDS.length + VOCABULARY.length,
  };
  let start = '';
  for (const stage of stages) {
    const settings = { ...stage, ...shape, steps: Math.ceil(effort * stage.steps), chunks, dropout: 0 };
    const out = stageFolder(work, 'command-network', frames, start, settings);
    if (!existsSync(join(out, FILES.codebook))) {
      mkdirSync(out, { recursive: true });
      const program = join(import.meta.dirname, 'learn/descend_commands.py');
      runDescent(program, { ...settings, frames, out, start, compile });
      writeCodebook(out, join(out, 'map.f32'), new Uint16Array(readBuffer(unitsFile(frames))));
    }
    start = out;
  }
  return start;
}

async function train(options: Options): Promise<void> {
  const audio = new AudioCache(join(options.work, 'audio'));
  const [validation, test] = await prepareSets(audio, options);
  const frames = await prepareFrames(audio, options);
  for (const split of SPLITS.filter(({ name }) => options.only?.includes(name) ?? true)) {
    const { name, features, returns, search } = split;
    console.log(`Training ${name}`);
    const trained = descend(frames, split, options);
    const network = join(trained, `${returns}.onnx`);
    const files: Record<string, Uint8Array> = {};
    if (returns === 'phones') {
      files[FILES.codebook] = readFileSync(join(trained, FILES.codebook));
      files[FILES.language] = readFileSync(join(frames, FILES.language));
    }
    const { plan, weights, delayFrames } = planStream(network, await calibration(frames, features, network));
    const task = tune(
      { kind: 'commands', features, delayFrames, vocabulary: [...VOCABULARY], returns, search },
      Object.values(files),
      await scoreAll(validation, network, features, audio),
    );
    await writeBundle(join(options.out, name), { name, plan, weights, task, files });
  }
  console.log(`Wrote ${options.out}. The test set is ${test}`);
}

try {
  await train(parseOptions(process.argv.slice(2)));
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
}
