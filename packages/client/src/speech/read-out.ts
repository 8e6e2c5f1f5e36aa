import {
  Decoder,
  decodeCodebook,
  decodeLanguageModel,
  spokenWords,
  type Word,
  WordPicker,
} from '@sotto/speech';
import { SottoError } from '../errors.ts';
import type { Reading } from './messages.ts';
import { type Painter, phonePainter, wordPainter } from './score-picture.ts';
import { type CommandTask, type Task, wordOutputs } from './task.ts';

export type WordSource = Pick<Decoder, 'push' | 'tentative' | 'skip' | 'finish'>;

/** What the client does with a model's decrypted scores. */
export interface ReadOut {
  /** Begins a recording. Throws if the model cannot listen for an entry of the lists. */
  start(reading: Reading): WordSource;
  paint: Painter;
}

function phoneReadOut(task: Task, files: Uint8Array[]): ReadOut {
  const [codebook, language] = [decodeCodebook(files[0]), decodeLanguageModel(files[1], files[2])];
  const start = ({ words = [], phrases }: Reading): Decoder => {
    if (task.kind === 'dictation') return new Decoder(codebook, language, { words, phrases });
    // For a model of commands, the user's words are further commands.
    const listed = phrases ?? [...words, ...task.vocabulary];
    return new Decoder(codebook, language, { phrases: listed, search: task.search });
  };
  return { start, paint: phonePainter(codebook) };
}

/** The least confidence for one listed word outside the vocabulary. Chosen on the validation speakers. */
const LISTED_WORD_THRESHOLD = 0.6;

/** Other speech passes easily for one word, most of all a trained one, and seldom for a whole phrase. */
function withThreshold(source: WordSource, { vocabulary, threshold }: CommandTask): WordSource {
  const sure = (words: Word[]): Word[] =>
    words.filter(({ word, confidence }) => {
      const [first, ...rest] = spokenWords(word);
      return (
        rest.length > 0 || confidence >= (vocabulary.includes(first) ? threshold : LISTED_WORD_THRESHOLD)
      );
    });
  return {
    push: (scores) => sure(source.push(scores)),
    tentative: () => sure(source.tentative()),
    skip: (frames) => sure(source.skip(frames)),
    finish: () => sure(source.finish()),
  };
}

/** `files` are those that `readOutFiles` names. */
export function openReadOut(task: Task, files: Uint8Array[]): ReadOut {
  try {
    if (task.kind === 'dictation') return phoneReadOut(task, files);
    const outputs = wordOutputs(task);
    const { start, paint }: ReadOut = outputs
      ? {
          start: ({ phrases }) => new WordPicker(task.vocabulary, phrases),
          paint: wordPainter(outputs.length),
        }
      : phoneReadOut(task, files);
    return { start: (reading) => withThreshold(start(reading), task), paint };
  } catch (error) {
    throw SottoError.from(error, 'model-damaged');
  }
}
