import type { TranscriptFormat } from '@sotto/client';
import { Command, Option } from 'commander';
import { addClientOptions, type ClientChoice } from '../options.ts';

export const FORMATS: readonly TranscriptFormat[] = ['txt', 'json', 'srt', 'vtt'];

export interface OutputChoice {
  format?: TranscriptFormat;
  output?: string;
  force?: boolean;
}

export type TranscribeChoice = ClientChoice & OutputChoice & { verbatim?: boolean };

const EXAMPLES = `
Examples:
  sotto transcribe talk.mp3
  sotto transcribe film.mp4 --output film.srt
  sotto transcribe *.m4a --format vtt --output captions/
  sotto transcribe call.wav --server https://sotto.example --words names.txt
  sotto transcribe seven.wav --model commands-fig7
  arecord -f S16_LE -r 16000 | sotto transcribe -

A file that fails is reported, the others are done, and the exit status is 1.`;

export function transcribeCommand(): Command {
  const command = new Command('transcribe')
    .description('turn recordings into text or captions')
    .argument('<file...>', 'audio or video files; - reads standard input, and prints words as they come')
    .addOption(
      new Option('-f, --format <format>', "default: the output's extension, or txt").choices(FORMATS),
    )
    .option('-o, --output <path>', 'a file to write, or a folder for one file for each recording')
    .option('--force', 'overwrite output files that exist')
    .option('--verbatim', 'bare lower-case words, with no punctuation or digits');
  return addClientOptions(command)
    .addHelpText('after', EXAMPLES)
    .action(async (files: string[], choice: TranscribeChoice) =>
      (await import('./run.ts')).transcribe(files, choice),
    );
}
