/** The part of a `Blob` that is needed to read a file at any offset. */
export interface AudioFile {
  readonly size: number;
  slice(start: number, end: number): { arrayBuffer(): Promise<ArrayBuffer> };
}

/** Reads `length` bytes, or fewer at the end of the input. */
export type Read = (start: number, length: number) => Promise<Uint8Array<ArrayBuffer>>;

export function reader(file: AudioFile): Read {
  return async (start, length) =>
    new Uint8Array(await file.slice(start, Math.min(start + length, file.size)).arrayBuffer());
}

export function view(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
}

/** One character for each byte, so that an index into the text is an offset into the bytes. */
export function latin1(bytes: Uint8Array): string {
  return new TextDecoder('latin1').decode(bytes);
}

export interface Chunk {
  id: string;
  /** The offset of the content, after the header. */
  start: number;
  /** The size of the content as the header gives it, which may reach past the end of the input. */
  size: number;
}

/** The chunks of a WAV file (little-endian) or an AIFF file. */
export async function* chunks(read: Read, littleEndian: boolean): AsyncGenerator<Chunk> {
  for (let at = 12; ;) {
    const header = await read(at, 8);
    if (header.length < 8) return;
    const size = view(header).getUint32(4, littleEndian);
    yield { id: latin1(header.subarray(0, 4)), start: at + 8, size };
    at += 8 + size + (size % 2);
  }
}

/** The top-level boxes of an MP4 file. A box that runs to the end of the file is given size 0. */
export async function* boxes(read: Read): AsyncGenerator<Chunk> {
  for (let at = 0; ;) {
    const header = await read(at, 16);
    if (header.length < 8) return;
    const short = view(header).getUint32(0);
    const headerBytes = short === 1 && header.length === 16 ? 16 : 8;
    const size = headerBytes === 16 ? Number(view(header).getBigUint64(8)) : short;
    yield {
      id: latin1(header.subarray(4, 8)),
      start: at + headerBytes,
      size: Math.max(size - headerBytes, 0),
    };
    if (size < headerBytes) return;
    at += size;
  }
}
