import type { z } from 'zod';
import { publicError } from '../error.ts';

export const MODEL = 'model';
export const COLLABORATOR = 'collaborator';

/** A private, authenticated connection to one other party. Messages with one label arrive in order. */
export interface Link {
  readonly peer: string;
  /** The bytes must not be changed afterwards. */
  send(label: string, bytes: Uint8Array): void;
  receive(label: string): Promise<Uint8Array>;
}

/** One party's place in a run. */
export interface Peers {
  readonly self: string;
  /** In the agreed order. The first is the lead, which evaluates the network with the collaborator. */
  readonly dataParties: readonly string[];
  link(name: string): Link;
}

export function malformed(link: Link, label: string): Error {
  return publicError(`${link.peer} sent a malformed "${label}" message.`);
}

export async function receiveBytes(link: Link, label: string, length: number): Promise<Uint8Array> {
  const bytes = await link.receive(label);
  if (bytes.length !== length) throw malformed(link, label);
  return bytes;
}

/** A kind of message that is sent as JSON, and checked by its schema on arrival. */
export class Message<T> {
  readonly label: string;
  readonly #schema: z.ZodType<T>;

  constructor(label: string, schema: z.ZodType<T>) {
    this.label = label;
    this.#schema = schema;
  }

  send(link: Link, value: T): void {
    link.send(this.label, new TextEncoder().encode(JSON.stringify(this.#schema.encode(value))));
  }

  async receive(link: Link): Promise<T> {
    const bytes = await link.receive(this.label);
    try {
      return this.read(bytes);
    } catch {
      throw malformed(link, this.label);
    }
  }

  read(bytes: Uint8Array): T {
    return this.#schema.parse(JSON.parse(new TextDecoder().decode(bytes)));
  }
}
