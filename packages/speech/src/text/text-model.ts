import { env, InferenceSession, Tensor } from '#onnxruntime';
import { MARKS, WordTable } from './word-table.ts';

/** What the model thinks of one word. */
export interface Opinion {
  /** The logits of `MARKS` after it. */
  marks: Float32Array;
  hasCapital: boolean;
}

const OUTPUTS = MARKS.length + 1;
const MAX_MODEL_BYTES = 32 * 2 ** 20;

/** A two-layer bidirectional LSTM over words, with its table of words as a second, constant output. */
export class TextModel {
  readonly table: WordTable;
  readonly #session: InferenceSession;

  private constructor(session: InferenceSession, table: WordTable) {
    this.#session = session;
    this.table = table;
  }

  static async load(bytes: Uint8Array): Promise<TextModel> {
    if (bytes.length > MAX_MODEL_BYTES) throw new Error('A punctuation model may be at most 32 MiB.');
    // More threads would need cross-origin isolation, and would load a worker script.
    env.wasm.numThreads = 1;
    try {
      const session = await InferenceSession.create(bytes, {
        executionProviders: ['wasm'],
        logSeverityLevel: 4,
      });
      const { words, logits } = await session.run({ rows: new Tensor('int32', [0], [1, 1]) });
      if (logits.size !== OUTPUTS)
        throw new Error(`it has ${logits.size} outputs for a word, not ${OUTPUTS}`);
      return new TextModel(
        session,
        new WordTable(new TextDecoder().decode(words.data as Uint8Array).split('\n')),
      );
    } catch (cause) {
      throw new Error(`The punctuation model cannot be loaded: ${(cause as Error).message ?? cause}`, {
        cause,
      });
    }
  }

  async read(words: readonly string[]): Promise<Opinion[]> {
    const rows = Int32Array.from(words, (word) => this.table.row(word));
    const outputs = await this.#session.run({ rows: new Tensor('int32', rows, [rows.length, 1]) }, [
      'logits',
    ]);
    const logits = outputs.logits.data as Float32Array;
    return words.map((_, i) => ({
      marks: logits.subarray(i * OUTPUTS, i * OUTPUTS + MARKS.length),
      hasCapital: logits[i * OUTPUTS + MARKS.length] > 0,
    }));
  }

  release(): Promise<void> {
    return this.#session.release();
  }
}
