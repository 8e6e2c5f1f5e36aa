import type { Transcript } from '../speech/types.ts';
import { type Caption, captions } from './captions.ts';

export type TranscriptFormat = 'txt' | 'srt' | 'vtt' | 'json';

function timestamp(ms: number, separator: string): string {
  const hours = String(Math.floor(ms / 3_600_000)).padStart(2, '0');
  return `${hours}:${new Date(ms).toISOString().slice(14, 23).replace('.', separator)}`;
}

function cue(
  { startMs, endMs, lines }: Caption,
  separator: string,
  literal: (line: string) => string,
): string {
  return `${timestamp(startMs, separator)} --> ${timestamp(endMs, separator)}\n${lines.map(literal).join('\n')}\n`;
}

/** SubRip has no escapes, yet players act on `<i>`, `{\an8}` and `-->`. An invisible word joiner stops them. */
function srtLiteral(line: string): string {
  return line.replace(/<(?=[a-z/])|\{(?=\\|\w:)|--(?=>)/gi, '$&\u2060');
}

function vttLiteral(line: string): string {
  return line.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
}

function roundNumbers(_key: string, value: unknown): unknown {
  return typeof value === 'number' ? Math.round(value * 1000) / 1000 : value;
}

/** The content of a file of that type. `json` is a single line, led by `file` if the transcript has one. */
export function formatTranscript(
  transcript: Transcript & { file?: string },
  format: TranscriptFormat,
): string {
  switch (format) {
    case 'txt':
      return `${transcript.text}\n`;
    case 'srt':
      return captions(transcript)
        .map((caption, index) => `${index + 1}\n${cue(caption, ',', srtLiteral)}\n`)
        .join('');
    case 'vtt':
      return ['WEBVTT\n', ...captions(transcript).map((caption) => cue(caption, '.', vttLiteral))].join('\n');
    case 'json': {
      const { file, text, seconds, words, gaps } = transcript;
      return `${JSON.stringify({ file, text, seconds, words, gaps }, roundNumbers)}\n`;
    }
  }
}
