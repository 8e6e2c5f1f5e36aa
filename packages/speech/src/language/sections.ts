/**
 * The container of the decoder's three files: little-endian 32-bit words for the magic, the
 * version and a checksum of the rest, one byte length for each section, then the sections, each padded
 * to four bytes so that it can be read in place as a typed array.
 */
export interface SectionFormat {
  /** What error messages call the file. */
  name: string;
  /** Four ASCII letters. */
  magic: string;
  version: number;
  sectionCount: number;
}

interface ArrayType<T> {
  BYTES_PER_ELEMENT: number;
  new (buffer: ArrayBuffer, byteOffset: number, length: number): T;
}

const HEADER_WORDS = 3;

const padded = (bytes: number): number => Math.ceil(bytes / 4) * 4;

/** FNV-1a over words. Each step is a bijection, so damage to any one word always shows. */
function checksum(words: Uint32Array): number {
  let hash = 0x811c9dc5;
  for (let i = HEADER_WORDS; i < words.length; i++) hash = Math.imul(hash ^ words[i], 0x01000193);
  return hash >>> 0;
}

export function writeSections(format: SectionFormat, sections: ArrayBufferView[]): Uint8Array {
  let offset = 4 * (HEADER_WORDS + sections.length);
  const bytes = new Uint8Array(sections.reduce((sum, { byteLength }) => sum + padded(byteLength), offset));
  const words = new Uint32Array(bytes.buffer);
  bytes.set(new TextEncoder().encode(format.magic));
  words[1] = format.version;
  sections.forEach(({ buffer, byteOffset, byteLength }, index) => {
    words[HEADER_WORDS + index] = byteLength;
    bytes.set(new Uint8Array(buffer, byteOffset, byteLength), offset);
    offset += padded(byteLength);
  });
  words[2] = checksum(words);
  return bytes;
}

/** Hands out a file's sections in order, as views of its bytes. */
export class SectionReader {
  readonly #name: string;
  readonly #words: Uint32Array;
  #index = 0;
  #offset: number;

  constructor(format: SectionFormat, file: Uint8Array) {
    this.#name = format.name;
    if (new TextDecoder().decode(file.subarray(0, 4)) !== format.magic) {
      throw new Error(`This file is not a Sotto ${format.name}.`);
    }
    this.#offset = 4 * (HEADER_WORDS + format.sectionCount);
    this.check(file.length >= this.#offset && file.length % 4 === 0, 'it is cut short');
    const aligned = file.byteOffset % 4 === 0 ? file : new Uint8Array(file);
    const words = new Uint32Array(aligned.buffer, aligned.byteOffset, aligned.length / 4);
    this.#words = words;
    if (words[1] !== format.version) {
      throw new Error(
        `The ${format.name} has format version ${words[1]}, but this Sotto reads version ${format.version}.`,
      );
    }
    const lengths = words.subarray(HEADER_WORDS, HEADER_WORDS + format.sectionCount);
    const expected = lengths.reduce((sum, length) => sum + padded(length), this.#offset);
    this.check(expected === file.length, `it has ${file.length} bytes, and its header promises ${expected}`);
    this.check(words[2] === checksum(words), 'its checksum is wrong');
  }

  /** The next section, which must have `length` elements if that is given. */
  next<T>(type: ArrayType<T>, length?: number): T {
    const byteLength = this.#words[HEADER_WORDS + this.#index++];
    const count = byteLength / type.BYTES_PER_ELEMENT;
    this.check(count === (length ?? Math.floor(count)), `section ${this.#index} has the wrong size`);
    const section = new type(this.#words.buffer as ArrayBuffer, this.#words.byteOffset + this.#offset, count);
    this.#offset += padded(byteLength);
    return section;
  }

  check(sound: boolean, problem: string): void {
    if (!sound) throw new Error(`The ${this.#name} is damaged: ${problem}. Get a fresh copy of the file.`);
  }
}
