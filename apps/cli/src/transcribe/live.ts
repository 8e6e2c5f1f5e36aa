import { type Gap, type Transcription, transcriptText } from '@sotto/client';
import { print } from '../terminal.ts';

/** Prints each word as it settles, all on one line. */
export async function printLive(transcription: Transcription, heading: string): Promise<void> {
  let separator = heading;
  const emit = (text: string): void => {
    if (text === '') return;
    print(separator + text);
    separator = ' ';
  };
  // A gap can be known before the words ahead of it have settled.
  let waiting: Gap[] = [];
  try {
    for await (const { settled, gaps } of transcription) {
      waiting.push(...gaps);
      const reached = settled.at(-1)?.start ?? -1;
      emit(
        transcriptText(
          settled,
          waiting.filter(({ start }) => start <= reached),
        ),
      );
      waiting = waiting.filter(({ start }) => start > reached);
    }
  } finally {
    emit(transcriptText([], waiting));
    print(separator === ' ' ? '\n' : `${heading}\n`);
  }
}
