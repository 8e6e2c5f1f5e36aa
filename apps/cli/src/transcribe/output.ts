import { accessSync, constants, mkdirSync, type Stats, statSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { basename, dirname, extname, join, parse } from 'node:path';
import { formatTranscript, type Transcript, type TranscriptFormat } from '@sotto/client';
import { STANDARD_INPUT } from '../input.ts';
import { print, printable } from '../terminal.ts';
import { FORMATS, type OutputChoice } from './command.ts';

const stat = (path: string): Stats | undefined => statSync(path, { throwIfNoEntry: false });
const identity = ({ dev, ino }: Stats): string => `${dev}:${ino}`;

/** Where each recording's transcript goes: standard output, one file for all, or a file each in a folder. */
export class Output {
  readonly format: TranscriptFormat;
  readonly #files: string[];
  readonly #force: boolean;
  readonly #folder?: string;
  readonly #file?: string;
  /** By lower-case name, since many file systems ignore case. */
  readonly #claimed = new Set<string>();
  #started = false;

  constructor(files: string[], { format, output, force = false }: OutputChoice) {
    const several = files.length > 1;
    if (output !== undefined && output !== '-') {
      const isFolder =
        stat(output)?.isDirectory() ?? (/[\\/]$/.test(output) || (several && !extname(output)));
      if (isFolder) this.#folder = output;
      else this.#file = output;
    }
    this.format = format ?? FORMATS.find((name) => this.#file?.toLowerCase().endsWith(`.${name}`)) ?? 'txt';
    this.#files = files;
    this.#force = force;
    if (several && this.#folder === undefined && (this.format === 'srt' || this.format === 'vtt')) {
      throw new Error('Captions take one file for each recording. Name a folder with --output.');
    }
    if (this.#file !== undefined) this.#check(this.#file);
  }

  get isStandardOutput(): boolean {
    return this.#file === undefined && this.#folder === undefined;
  }

  /** What leads a recording's text when several share one output. */
  heading(file: string): string {
    return this.format === 'txt' && this.#files.length > 1 ? `==> ${printable(file)} <==\n` : '';
  }

  /** Fails now, before any work, if the transcript could not be saved. Calls to the result must not overlap. */
  reserve(file: string): (transcript: Transcript) => Promise<void> {
    const flag = this.#force ? 'w' : 'wx';
    const content = (transcript: Transcript): string =>
      formatTranscript({ ...transcript, file }, this.format);
    if (this.#folder !== undefined) {
      const path = join(this.#folder, `${this.#stem(file)}.${this.format}`);
      if (this.#claimed.has(path.toLowerCase()))
        throw new Error(`Another recording's transcript goes to ${path}.`);
      this.#check(path);
      this.#claimed.add(path.toLowerCase());
      return (transcript) => writeFile(path, content(transcript), { flag });
    }
    return async (transcript) => {
      const text = this.heading(file) + content(transcript);
      if (this.#file === undefined) return print(text);
      await writeFile(this.#file, text, { flag: this.#started ? 'a' : flag });
      this.#started = true;
    };
  }

  /** `talk.mp3` gives `talk`, unless there is a `talk.wav` too. */
  #stem(file: string): string {
    if (file === STANDARD_INPUT) return 'stdin';
    const { name } = parse(file);
    const namesakes = this.#files.filter((other) => parse(other).name.toLowerCase() === name.toLowerCase());
    return namesakes.length > 1 ? basename(file) : name;
  }

  #check(path: string): void {
    const existing = stat(path);
    if (existing) {
      const inputs = this.#files.flatMap((file) => stat(file) ?? []).map(identity);
      if (inputs.includes(identity(existing))) throw new Error(`${path} is one of the recordings.`);
      if (!this.#force) throw new Error(`${path} exists. Add --force to overwrite it.`);
    } else mkdirSync(dirname(path), { recursive: true });
    accessSync(existing ? path : dirname(path), constants.W_OK);
  }
}
