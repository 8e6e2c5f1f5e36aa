import { type Plan, presetOf } from '@sotto/dpn-core';
import { type Ciphertext, decodeReply, keyStatusSchema, paths, replyBytes, sha256 } from '@sotto/he-codec';
import { SottoError } from '../errors.ts';
import { parseJson, Setback } from './attempt.ts';
import type { ServerLink } from './server-link.ts';

export interface Reply {
  bytes: Uint8Array;
  ciphertexts: Ciphertext[];
  /** The server's own claim. */
  serverMs: number;
}

const MAX_STATUS_BYTES = 1024;
/** Enough for several replicas to fail in turn. */
const MAX_FRUITLESS_UPLOADS = 5;

/** A network on a server, with one client's evaluation keys. It never holds a secret or sees a decryption. */
export class RemoteNetwork {
  readonly #link: ServerLink;
  readonly #model: string;
  readonly #plan: Plan;
  readonly #keys: Uint8Array<ArrayBuffer>;
  readonly #keyId: Promise<string>;
  /** The upload that all blocks wait for; none if the server is known to lack the keys. */
  #upload: Promise<void> | undefined;
  /** Uploads in a row after which the server only asked for the keys again. */
  #fruitlessUploads = 0;

  constructor(link: ServerLink, model: string, plan: Plan, evaluationKeys: Uint8Array<ArrayBuffer>) {
    this.#link = link;
    this.#model = model;
    this.#plan = plan;
    this.#keys = evaluationKeys;
    this.#keyId = sha256(evaluationKeys);
  }

  sendKeys(): Promise<void> {
    return this.#link.persist(() => this.#ensureKeys());
  }

  /** Posts an encrypted block. A repeat has the same bytes, and the keys go again if the server has lost them. */
  run(request: Uint8Array<ArrayBuffer>, signal?: AbortSignal): Promise<Reply> {
    const preset = presetOf(this.#plan);
    return this.#link.persist(async () => {
      const upload = this.#ensureKeys();
      await upload;
      const path = paths.block(await this.#keyId, this.#model);
      const maxBytes = replyBytes(preset, this.#plan.output);
      const { bytes, headers } = await this.#link
        .attempt({ method: 'POST', path, body: request, maxBytes, signal })
        .catch((error) => {
          if (error instanceof Setback && error.state === 'busy') this.#fruitlessUploads = 0;
          if (error instanceof Setback && error.state === 'restarted' && this.#upload === upload)
            this.#forgetUpload();
          throw error;
        });
      this.#fruitlessUploads = 0;
      try {
        if (headers.has('Content-Encoding')) throw new Error('Replies are never compressed.');
        const serverMs = Number(/dur=(\d{1,6})/.exec(headers.get('Server-Timing') ?? '')?.[1] ?? 0);
        return { bytes, ciphertexts: decodeReply(preset, this.#plan.output, bytes), serverMs };
      } catch (error) {
        throw new SottoError('bad-reply', `The server's reply is refused. ${(error as Error).message}`);
      }
    }, signal);
  }

  #forgetUpload(): void {
    this.#upload = undefined;
    if (++this.#fruitlessUploads < MAX_FRUITLESS_UPLOADS) return;
    // A later recording, which only the caller can start, may find the server mended.
    this.#fruitlessUploads = 0;
    throw new SottoError(
      'bad-reply',
      'The server keeps asking for keys that it has been sent. Tell its operator.',
    );
  }

  #ensureKeys(): Promise<void> {
    this.#upload ??= this.#uploadKeys().catch((error) => {
      this.#upload = undefined;
      throw error;
    });
    return this.#upload;
  }

  /** Asks first, so that a full server can refuse, and one that has the keys can say so, before megabytes go. */
  async #uploadKeys(): Promise<void> {
    const link = this.#link;
    const path = paths.keys(await this.#keyId);
    const answer = await link.attempt({ method: 'GET', path, maxBytes: MAX_STATUS_BYTES });
    const status = keyStatusSchema.safeParse(parseJson(answer.bytes)).data;
    if (!status)
      throw new SottoError('bad-reply', 'That address does not answer as a Sotto server. Check it.');
    if (!status.held) {
      link.report({ kind: 'keys', stage: 'sending', bytes: this.#keys.length });
      await link.attempt({ method: 'PUT', path, body: this.#keys, maxBytes: MAX_STATUS_BYTES });
    }
    link.report({ kind: 'keys', stage: 'ready', bytes: this.#keys.length });
  }
}
