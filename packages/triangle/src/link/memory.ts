import type { Peers } from './link.ts';
import { Mailbox } from './mailbox.ts';

export interface Envelope {
  readonly from: string;
  readonly to: string;
  readonly label: string;
  readonly bytes: Uint8Array;
}

/** Connects all the parties within one process, and records what they send. */
export class MemoryNetwork {
  readonly transcript: Envelope[] = [];
  readonly #dataParties: readonly string[];
  readonly #mailboxes = new Map<string, Mailbox>();

  constructor(dataParties: readonly string[]) {
    this.#dataParties = dataParties;
  }

  peersOf(self: string): Peers {
    return {
      self,
      dataParties: this.#dataParties,
      link: (peer) => ({
        peer,
        send: (label, bytes) => {
          this.transcript.push({ from: self, to: peer, label, bytes });
          this.#mailbox(self, peer).put(label, bytes.slice());
        },
        receive: (label) => this.#mailbox(peer, self).take(label),
      }),
    };
  }

  #mailbox(from: string, to: string): Mailbox {
    const key = JSON.stringify([from, to]);
    return this.#mailboxes.getOrInsertComputed(key, () => new Mailbox());
  }
}
