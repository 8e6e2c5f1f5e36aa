import { isRuined, type Plan } from '@sotto/dpn-core';
import { type Connection, connect } from '../connection.ts';
import { SottoError } from '../errors.ts';
import { openBundle } from '../http/pinned-bundle.ts';
import { ServerLink } from '../http/server-link.ts';
import { checkOptions, type SavedKeys, type SottoOptions } from '../options.ts';
import { copyIntoFrames, normalizeInputs, readOutputs, type TensorTask, tensorTaskOf } from './task.ts';

export type TensorOptions = Omit<SottoOptions, 'verbatim'>;

/** Runs a compiled network on a server that sees only ciphertexts. It works on the calling thread. */
export class TensorClient implements Disposable {
  readonly #plan: Plan;
  readonly #task: TensorTask;
  readonly #connection: Connection;
  readonly #closing = new AbortController();

  /** Resolves when the bundle matches its pin and the server has the evaluation keys. */
  static async open(options: TensorOptions): Promise<TensorClient> {
    checkOptions(options);
    let client: TensorClient | undefined;
    try {
      const link = new ServerLink(options);
      const { manifest } = await openBundle(link, options);
      const task = tensorTaskOf(manifest);
      client = new TensorClient(
        manifest.plan,
        task,
        await connect(link, options.model, manifest.plan, options.keys),
      );
      await client.#connection.network.sendKeys();
      return client;
    } catch (error) {
      client?.close();
      throw SottoError.from(error);
    }
  }

  private constructor(plan: Plan, task: TensorTask, connection: Connection) {
    this.#plan = plan;
    this.#task = task;
    this.#connection = connection;
  }

  /** One sample's shape, without a batch axis. */
  get inputShape(): number[] {
    return [...this.#task.input.shape];
  }

  get outputShape(): number[] {
    return [...this.#task.output.shape];
  }

  /** For a later `open`, which can then skip making and sending keys. */
  get keys(): SavedKeys {
    return this.#connection.keys;
  }

  /** One sample to the network's outputs, both flat and in row-major order. */
  async run(sample: ArrayLike<number>, options: { signal?: AbortSignal } = {}): Promise<Float32Array> {
    const [plan, task] = [this.#plan, this.#task];
    if (sample?.length !== plan.input.channels) {
      throw new SottoError(
        'bad-input',
        `The model takes one flat sample of shape [${task.input.shape.join(', ')}]: ${plan.input.channels} numbers, not ${sample?.length}.`,
      );
    }
    const signal = AbortSignal.any([this.#closing.signal, ...(options.signal ? [options.signal] : [])]);
    const { encrypt, network, key } = this.#connection;
    try {
      signal.throwIfAborted();
      const reply = await network.run(
        encrypt(copyIntoFrames(plan, normalizeInputs(task.input, sample))),
        signal,
      );
      signal.throwIfAborted();
      const frames = key.decrypt(plan, reply.ciphertexts);
      if (!isRuined(plan, frames)) return readOutputs(task, plan, frames);
    } catch (error) {
      throw signal.aborted
        ? new SottoError('aborted', 'The run was cancelled, or the client is closed.')
        : SottoError.from(error);
    }
    throw new SottoError(
      'bad-input',
      'The result overflowed: the sample is unlike the calibration data, or the reply was damaged. Do not send it again, which would tell the server so.',
    );
  }

  close(): void {
    if (this.#closing.signal.aborted) return;
    this.#closing.abort();
    this.#connection.key[Symbol.dispose]();
  }

  [Symbol.dispose](): void {
    this.close();
  }
}
