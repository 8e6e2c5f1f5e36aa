// Audio from a pipe cannot be read again, so its words are kept even if the recording fails.
import { type Transcript, type Transcription, transcriptText, type Update } from '@sotto/client';
import { print } from '../terminal.ts';

/** Prints each word as it settles, all on one line. */
export async function printLive(transcription: Transcription, heading: string): Promise<void> {
  let separator = heading;
  try {
    for await (const { settled, gaps } of transcription) {
      const text = transcriptText(settled, gaps);
      if (text === '') continue;
      print(separator + text);
      separator = ' ';
    }
  } finally {
    print(separator === ' ' ? '\n' : `${heading}\n`);
  }
}

/** The result. After a failure, what was heard until then goes to `rescue` first. */
export async function resultOrRescue(
  transcription: Transcription,
  rescue: (heard: Transcript) => Promise<void>,
): Promise<Transcript> {
  const updates: Update[] = [];
  try {
    for await (const update of transcription) updates.push({ ...update, tentative: [] });
    return await transcription.result;
  } catch (error) {
    const [words, gaps] = [updates.flatMap(({ settled }) => settled), updates.flatMap(({ gaps }) => gaps)];
    const seconds = updates.at(-1)?.seconds ?? 0;
    if (words.length > 0) await rescue({ text: transcriptText(words, gaps), words, gaps, seconds });
    throw error;
  }
}
