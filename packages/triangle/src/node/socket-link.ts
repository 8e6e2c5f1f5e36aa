import type { Duplex } from 'node:stream';
import { PeerStopped, publicError } from '../error.ts';
import type { Link } from '../link/link.ts';
import { Mailbox } from '../link/mailbox.ts';

/** A frame is the payload's length (4 bytes), the label's length (1 byte), the label, and the payload. */
const HEAD_BYTES = 5;
const MAX_HELD_BYTES = 1 << 28;
const BEATS_PER_TIMEOUT = 4;
/** A party that is alive may be waiting for a person, or for a third party, but not for ever. */
const PATIENCE_TIMEOUTS = 30;
const CONTROL = { beat: '.beat', stop: '.stop', end: '.end' };

/** A link over a socket, which notices when its peer stops, dies or stalls. */
export class SocketLink implements Link {
  readonly peer: string;
  readonly #socket: Duplex;
  readonly #mailbox = new Mailbox();
  readonly #onFailure: (failure: Error) => void;
  readonly #heart: NodeJS.Timeout;
  #head: Buffer | null = null;
  #ended = false;
  #silentBeats = 0;
  #idleBeats = 0;

  constructor(peer: string, socket: Duplex, timeoutSeconds: number, onFailure: (failure: Error) => void) {
    this.peer = peer;
    this.#socket = socket;
    this.#onFailure = onFailure;
    this.#heart = setInterval(() => this.#beat(timeoutSeconds), (timeoutSeconds * 1000) / BEATS_PER_TIMEOUT);
    socket.on('readable', () => this.#readFrames());
    for (const event of ['error', 'close']) {
      socket.on(event, () => this.#fail(publicError(`The connection to ${peer} was lost.`)));
    }
  }

  send(label: string, bytes: Uint8Array): void {
    if (!this.#socket.writable) return;
    const head = Buffer.alloc(HEAD_BYTES + label.length);
    head.writeUInt32BE(bytes.length);
    head.writeUInt8(head.write(label, HEAD_BYTES, 'latin1'), 4);
    this.#socket.cork();
    this.#socket.write(head);
    this.#socket.write(bytes);
    this.#socket.uncork();
  }

  receive(label: string): Promise<Uint8Array> {
    return this.#mailbox.take(label);
  }

  /** Fails whatever waits on this link, now or later. */
  abandon(failure: Error): void {
    this.#mailbox.close(failure);
  }

  /** Says goodbye, with a reason if the run failed, and gives the peer a moment to read it. */
  async close(reason?: string): Promise<void> {
    this.#ended = true;
    clearInterval(this.#heart);
    if (this.#socket.destroyed) return;
    this.send(reason === undefined ? CONTROL.end : CONTROL.stop, Buffer.from(reason ?? ''));
    const closed = new Promise((resolve) => this.#socket.once('close', resolve));
    const timer = setTimeout(() => this.#socket.destroy(), 2000);
    this.#socket.end();
    await closed;
    clearTimeout(timer);
  }

  /** Beats are counted, not timed, so that this party's own long sums are not blamed on its peer. */
  #beat(timeoutSeconds: number): void {
    this.send(CONTROL.beat, new Uint8Array());
    this.#idleBeats = this.#mailbox.isAwaited ? this.#idleBeats + 1 : 0;
    if (++this.#silentBeats > BEATS_PER_TIMEOUT) {
      this.#fail(publicError(`${this.peer} has stalled: nothing came from it for ${timeoutSeconds} s.`));
    } else if (this.#idleBeats > BEATS_PER_TIMEOUT * PATIENCE_TIMEOUTS) {
      this.#fail(publicError(`${this.peer} made no progress for ${timeoutSeconds * PATIENCE_TIMEOUTS} s.`));
    }
  }

  #readFrames(): void {
    this.#silentBeats = 0;
    for (;;) {
      this.#head ??= this.#socket.read(HEAD_BYTES);
      if (this.#head?.length !== HEAD_BYTES) return;
      const [length, labelLength] = [this.#head.readUInt32BE(), this.#head[4]];
      if (labelLength === 0 || length + this.#mailbox.heldBytes > MAX_HELD_BYTES) {
        this.#fail(publicError(`${this.peer} sent a malformed message, or more than was asked for.`));
        this.#socket.destroy();
        return;
      }
      const body: Buffer | null = this.#socket.read(labelLength + length);
      if (body?.length !== labelLength + length) return;
      this.#head = null;
      this.#dispatch(body.toString('latin1', 0, labelLength), body.subarray(labelLength));
    }
  }

  #dispatch(label: string, payload: Buffer): void {
    if (label === CONTROL.beat || this.#ended) return;
    this.#idleBeats = 0;
    if (label === CONTROL.stop) {
      const reason = payload.toString('utf8', 0, 500).replace(/\p{C}/gu, ' ');
      this.#fail(new PeerStopped(reason));
    } else if (label === CONTROL.end) {
      this.#ended = true;
      this.abandon(publicError(`${this.peer} left before the run was over.`));
    } else this.#mailbox.put(label, payload);
  }

  #fail(failure: Error): void {
    if (this.#ended) return;
    this.#ended = true;
    this.#onFailure(failure);
  }
}
