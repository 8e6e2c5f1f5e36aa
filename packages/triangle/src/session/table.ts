import type { Field, Row } from '../field.ts';

/** A data party's usable rows. It may be far larger than memory. */
export interface Table {
  readonly fields: readonly Field[];
  readonly usableRows: number;
  /** Every row's tag, in ascending order of their bytes. `match` puts the row into the run. */
  tagged(tagOf: (id: string) => Uint8Array): Promise<Iterable<{ tag: Uint8Array; match(): void }>>;
  /** The matched rows, in an order that depends on their ids alone. */
  matched(): Iterator<{ id: string; row: Row }>;
}
