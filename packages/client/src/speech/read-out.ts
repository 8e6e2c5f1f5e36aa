import { Decoder, decodeCodebook, decodeLanguageModel, WordPicker } from '@sotto/speech';
import { SottoError } from '../errors.ts';
import type { Reading } from './messages.ts';
import { type Painter, phonePainter, wordPainter } from './score-picture.ts';
import { type Task, wordOutputs } from './task.ts';

export type WordSource = Pick<Decoder, 'push' | 'tentative' | 'skip' | 'finish'>;

/** What the client does with a model's decrypted scores. */
export interface ReadOut {
  /** Begins a recording. Throws if the model cannot listen for an entry of the lists. */
  start(reading: Reading): WordSource;
  paint: Painter;
}

/** `files` are those that `readOutFiles` names. */
export function openReadOut(task: Task, files: Uint8Array[]): ReadOut {
  const { vocabulary, readOut } = task.kind === 'commands' ? task : { vocabulary: [], readOut: undefined };
  if (readOut?.kind === 'words') {
    return {
      start: ({ phrases }) => new WordPicker({ vocabulary, threshold: readOut.threshold, phrases }),
      paint: wordPainter(wordOutputs(task)?.length as number),
    };
  }
  try {
    const [codebook, language] = [decodeCodebook(files[0]), decodeLanguageModel(files[1])];
    // For a model of commands, the user's words are further commands.
    const start = ({ words = [], phrases }: Reading): Decoder =>
      new Decoder(
        codebook,
        language,
        readOut
          ? { phrases: phrases ?? [...words, ...vocabulary], search: readOut.search }
          : { words, phrases },
      );
    return { start, paint: phonePainter(codebook) };
  } catch (error) {
    throw SottoError.from(error, 'model-damaged');
  }
}
