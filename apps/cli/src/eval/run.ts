import type { Audio, Gap, Sotto, Transcript, Transcription } from '@sotto/client';
import { hopFrames } from '@sotto/dpn-core';
import { FRAME_SECONDS, type WordErrors, wordErrors } from '@sotto/speech';
import { runBatch } from '../batch.ts';
import { openInput } from '../input.ts';
import { type Lists, readLists } from '../lists.ts';
import { chooseModel } from '../model-choice.ts';
import { lazySession } from '../session.ts';
import { clearStatus, print, progress, reportError } from '../terminal.ts';
import { readText } from '../text-file.ts';
import type { EvalChoice } from './command.ts';
import { type Recording, recordingsIn } from './manifest.ts';

interface Score extends WordErrors {
  id: string;
  /** The recognised words; null if the recording could not be read. */
  text: string | null;
  seconds: number;
  ruinedBlocks: number;
}

interface Recognizer {
  /** Ruined blocks that touch make one gap, so they are counted by its length. */
  hopSeconds: number;
  start(audio: Audio, lists: Lists): Promise<Pick<Transcription, 'sent' | 'result'>>;
}

async function inTheClear(choice: EvalChoice): Promise<Recognizer> {
  const bundle = await chooseModel(choice);
  if (!('manifest' in bundle)) throw new Error('--clear needs a model on this machine.');
  const recognize = (await import('@sotto/client/clear')).clearRecognizer(bundle, { noise: choice.noise });
  return {
    hopSeconds: hopFrames(bundle.manifest.plan) * FRAME_SECONDS,
    async start(audio, lists) {
      const transcript = await recognize(audio, lists);
      return { sent: Promise.resolve(), result: Promise.resolve(transcript) };
    },
  };
}

async function encrypted(sotto: Sotto): Promise<Recognizer> {
  const { hopSeconds } = await sotto.info;
  return { hopSeconds, start: async (audio, lists) => sotto.stream(audio, lists) };
}

function score({ id, transcript }: Recording, heard: Transcript | undefined, hopSeconds: number): Score {
  // A gap's label is no word, so what it hides counts as deletions.
  const text = heard?.words.map(({ word }) => word).join(' ') ?? null;
  const blocks = ({ start, end }: Gap): number => Math.max(Math.ceil((end - start) / hopSeconds - 0.01), 1);
  const ruinedBlocks = heard?.gaps.reduce((sum, gap) => sum + blocks(gap), 0) ?? 0;
  return { id, text, ...wordErrors(transcript, text ?? ''), seconds: heard?.seconds ?? 0, ruinedBlocks };
}

function report(scores: Score[], { clear, noise, json }: EvalChoice): string {
  const sum = (field: Exclude<keyof Score, 'id' | 'text'>): number =>
    scores.reduce((n, row) => n + row[field], 0);
  const total = {
    mode: clear ? (noise ? 'clear with noise' : 'clear') : 'encrypted',
    wer: sum('errors') / sum('words'),
    errors: sum('errors'),
    words: sum('words'),
    substitutions: sum('substitutions'),
    deletions: sum('deletions'),
    insertions: sum('insertions'),
    recordings: scores.length,
    unreadable: scores.filter(({ text }) => text === null).length,
    seconds: Math.round(sum('seconds') * 100) / 100,
    ruinedBlocks: sum('ruinedBlocks'),
  };
  if (json) return `${JSON.stringify({ ...total, results: scores })}\n`;
  const rate = total.words > 0 ? `${(100 * total.wer).toFixed(2)}%` : 'undefined';
  return `Word error rate: ${rate} (${total.mode})
Errors: ${total.errors} in ${total.words} words (${total.substitutions} substituted, ${total.deletions} deleted, ${total.insertions} inserted)
Recordings: ${total.recordings} (${total.seconds.toFixed(0)} s, ${total.unreadable} unreadable)
Ruined blocks: ${total.ruinedBlocks}
`;
}

export async function evaluate(manifest: string, choice: EvalChoice): Promise<void> {
  if (choice.noise && !choice.clear)
    throw new Error('--noise goes with --clear: encryption has its own noise.');
  const recordings = recordingsIn(await readText(manifest, choice.encoding), manifest);
  const lists = await readLists(choice);
  await using session = lazySession({ ...choice, verbatim: true });
  const recognizer = await (choice.clear ? inTheClear(choice) : encrypted(await session.client()));
  const heard = new Map<Recording, Transcript>();
  const showShare = progress(manifest);

  await runBatch(
    recordings,
    async (recording) => {
      const transcription = await recognizer.start(await openInput(recording.path), lists);
      return {
        transcription,
        async finish() {
          heard.set(recording, await transcription.result);
          showShare(heard.size / recordings.length);
        },
      };
    },
    (error, { path }) => reportError(error, path),
  );
  clearStatus();
  if (heard.size === 0) throw new Error(`None of the recordings in ${manifest} could be read.`);
  print(
    report(
      recordings.map((recording) => score(recording, heard.get(recording), recognizer.hopSeconds)),
      choice,
    ),
  );
}
