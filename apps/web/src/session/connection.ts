import {
  type Audio,
  type ErrorCode,
  type ModelInfo,
  Sotto,
  SottoError,
  type Status,
  type TranscribeOptions,
  type Transcription,
} from '@sotto/client';
import type { Envelope } from '../inspector/envelope.ts';
import { Traffic } from '../inspector/traffic.ts';
import { Store } from '../store.ts';
import { type Device, MODEL_CACHE } from './device.ts';
import { type Problem, problemOf } from './problems.ts';
import { loadSite, type Model } from './site.ts';

type StatusOf<Kind> = Extract<Status, { kind: Kind }>;

export interface ConnectionState {
  models: Model[];
  /** The hash of the model in use. */
  model?: string;
  info?: ModelInfo;
  downloads: Record<string, StatusOf<'download'>>;
  keys?: StatusOf<'keys'>;
  ready: boolean;
  server: 'up' | 'down' | 'busy';
  restarted: boolean;
  problem?: Problem;
}

/**
 * Its transcription sends no block, and ends when the keys, every file of the model and the resampler are in
 * place. So nothing is left to fetch at Record, and a damaged file is reported before anyone has spoken.
 */
const NO_AUDIO: Audio = { sampleRate: 48_000, samples: new Float32Array() };

/** After these, only a new client can work: the host may have a new model or token for it. */
const BREAKING: ErrorCode[] = ['internal', 'model-missing', 'unauthorized'];

const UNCONNECTED = {
  info: undefined,
  downloads: {},
  keys: undefined,
  ready: false,
  server: 'up',
  restarted: false,
  problem: undefined,
} satisfies Partial<ConnectionState>;

/** The page's one client, and what it reports. */
export class Connection extends Store<ConnectionState> {
  readonly traffic = new Traffic(() => this.state.info);
  readonly #device: Device;
  #client: Promise<Sotto>;
  #keyOwner = '';
  #broken = false;

  constructor(device: Device) {
    super({ ...UNCONNECTED, models: [] });
    this.#device = device;
    this.#client = this.#connect();
  }

  async stream(audio: Audio, envelope: Envelope, options: TranscribeOptions): Promise<Transcription> {
    const [client] = await Promise.all([this.#client, this.#device.loaded]);
    const { words } = this.#device.state;
    const transcription = client.stream(audio, this.traffic.watch({ ...options, words }, envelope));
    transcription.result.catch((error) => {
      this.#broken ||= BREAKING.includes(SottoError.from(error).code);
    });
    return transcription;
  }

  /** Replaces a client that has failed. Only the user may cause this: a failure can come of a decryption. */
  revive(): void {
    if (this.#broken) this.choose(this.state.model);
    else this.set({ problem: undefined });
  }

  choose(model: string | undefined): void {
    this.set({ ...UNCONNECTED, model });
    this.traffic.dropBlock();
    this.#broken = false;
    const closed = this.#client.then((client) => client.close()).catch(() => {});
    this.#client = this.#connect(closed);
  }

  report(error: unknown): void {
    this.set({ problem: problemOf(error) });
  }

  dismissRestart(): void {
    this.set({ restarted: false });
  }

  async remember(wanted: boolean): Promise<void> {
    const client = await this.#client;
    await this.#device.saveKeys(this.#keyOwner, wanted ? await client.exportKeys() : undefined);
  }

  async decryptWithWrongKey(reply: Uint8Array): Promise<Uint8Array> {
    return (await this.#client).decryptWithWrongKey(reply);
  }

  #connect(after?: Promise<void>): Promise<Sotto> {
    const opening = Promise.resolve(after).then(() => this.#open());
    const isCurrent = (): boolean => this.#client === opening;
    opening
      .then((client) =>
        Promise.all([
          client.stream(NO_AUDIO).result,
          client.info.then((info) => isCurrent() && this.set({ info })),
        ]),
      )
      .then(() => isCurrent() && this.set({ ready: true }))
      .catch((error) => {
        if (!isCurrent()) return;
        this.#broken = true;
        this.report(error);
      });
    return opening;
  }

  async #open(): Promise<Sotto> {
    const { server, models, token } = await loadSite();
    const model = (models.find(({ hash }) => hash === this.state.model) ?? models[0]).hash;
    this.set({ models, model });
    const owner = `${server} ${model}`;
    this.#keyOwner = owner;
    const isRetired = (other: string): boolean =>
      other.startsWith(`${server} `) && !models.some(({ hash }) => other.endsWith(hash));
    const keys = await this.#device.loadKeys(owner, isRetired);
    const client = new Sotto({
      server,
      model,
      token,
      keys,
      cacheName: MODEL_CACHE,
      // The user sees why the page is waiting, and can cancel.
      retrySeconds: Number.POSITIVE_INFINITY,
      onStatus: (status) => this.#hear(status),
    });
    client.exportKeys().then(
      (inUse) => {
        // A model with another preset gets new evaluation keys for the remembered secret.
        const isRenewed = keys && keys.evaluation.length !== inUse.evaluation.length;
        if (isRenewed && this.#device.state.remembered) this.#device.saveKeys(owner, inUse);
      },
      (error) => {
        // Remembered keys that do not fit would stop every later try too.
        if (error.code === 'bad-input') this.#device.saveKeys(owner);
      },
    );
    return client;
  }

  #hear(status: Status): void {
    if (status.kind === 'download')
      this.set({ downloads: { ...this.state.downloads, [status.file]: status } });
    else if (status.kind === 'keys') this.set({ keys: status });
    else if (status.state === 'restarted') this.set({ server: 'up', restarted: true });
    else this.set({ server: status.state });
  }
}
