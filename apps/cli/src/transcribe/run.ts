import type { Update } from '@sotto/client';
import { type Job, runBatch } from '../batch.ts';
import { openInput, STANDARD_INPUT } from '../input.ts';
import { readLists } from '../lists.ts';
import { lazySession } from '../session.ts';
import { clearStatus, clock, progress, reportError, showStatus, warn } from '../terminal.ts';
import type { TranscribeChoice } from './command.ts';
import { printLive, resultOrRescue } from './live.ts';
import { Output } from './output.ts';

export async function transcribe(files: string[], choice: TranscribeChoice): Promise<void> {
  if (files.filter((file) => file === STANDARD_INPUT).length > 1)
    throw new Error('Standard input can be read only once.');
  const output = new Output(files, choice);
  const lists = await readLists(choice);
  await using session = lazySession(choice);

  async function start([index, file]: [number, string]): Promise<Job> {
    const save = output.reserve(file);
    const audio = await openInput(file);
    const isPipe = audio.seconds === undefined;
    const live = isPipe && output.isStandardOutput && output.format === 'txt';
    const label = files.length > 1 ? `${file} (${index + 1} of ${files.length})` : file;
    const showShare = progress(label);

    function onUpdate({ gaps, seconds }: Update): void {
      for (const { start, end } of gaps) {
        warn(
          `${file}: the reply for ${start.toFixed(1)} to ${end.toFixed(1)} s was ruined, and is marked as a gap.`,
        );
      }
      if (audio.seconds !== undefined) showShare(seconds / audio.seconds);
      else if (!live) showStatus(`${clock(seconds)}  ${label}`);
    }

    const sotto = await session.client();
    const transcription = sotto.stream(audio, { ...lists, onUpdate });
    async function finish(): Promise<void> {
      if (live) return printLive(transcription, output.heading(file));
      const transcript = await (isPipe ? resultOrRescue(transcription, save) : transcription.result);
      const wanted = lists.phrases || (await sotto.info).commands ? 'command' : 'speech';
      if (transcript.text === '') warn(`${file}: no ${wanted} was recognised.`);
      await save(transcript);
    }
    return { transcription, finish };
  }

  try {
    await runBatch([...files.entries()], start, (error, [, file]) => reportError(error, file));
  } finally {
    clearStatus();
    // A recorder that is still writing must not keep us alive after a failure.
    if (files.includes(STANDARD_INPUT)) process.stdin.destroy();
  }
}
