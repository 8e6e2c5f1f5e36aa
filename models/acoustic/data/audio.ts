import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';

// Starting ffmpeg costs more than decoding a short clip, so one process decodes many.
const FILES_PER_PROCESS = 64;

/** Recordings decoded once by ffmpeg and kept in a folder as 16 kHz mono 16-bit samples. */
export class AudioCache {
  readonly #folder: string;

  constructor(folder: string) {
    this.#folder = folder;
    mkdirSync(folder, { recursive: true });
  }

  /** Changes when the recording is edited. */
  key(path: string): string {
    const { size, mtimeMs } = statSync(path);
    return createHash('sha256')
      .update(`${resolve(path)}\n${size}\n${mtimeMs}`)
      .digest('hex')
      .slice(0, 24);
  }

  locate(path: string): string {
    return join(this.#folder, `${this.key(path)}.s16`);
  }

  decode(paths: readonly string[]): void {
    const missing = [...new Set(paths.map((path) => resolve(path)))].filter(
      (path) => !existsSync(this.locate(path)),
    );
    // Programs that share the folder may decode the same recording at once.
    const partOf = (path: string): string => `${this.locate(path)}.${process.pid}.part`;
    for (let start = 0; start < missing.length; start += FILES_PER_PROCESS) {
      const batch = missing.slice(start, start + FILES_PER_PROCESS);
      const inputs = batch.flatMap((path) => ['-threads', '1', '-i', path]);
      const outputs = batch.flatMap((path, index) => [
        ...['-map', `${index}:a:0`, '-ac', '1', '-ar', '16000', '-f', 's16le'],
        partOf(path),
      ]);
      execFileSync('ffmpeg', ['-v', 'error', '-nostdin', '-y', ...inputs, ...outputs], { stdio: 'pipe' });
      for (const path of batch) renameSync(partOf(path), this.locate(path));
    }
  }

  read(path: string): Float32Array {
    const bytes = readFileSync(this.locate(path));
    const pcm = new Int16Array(bytes.buffer, bytes.byteOffset, bytes.length / 2);
    const samples = new Float32Array(pcm.length);
    for (let i = 0; i < pcm.length; i++) samples[i] = pcm[i] / 32768;
    return samples;
  }
}
