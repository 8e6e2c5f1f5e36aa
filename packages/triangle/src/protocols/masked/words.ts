/** Ring elements, or bits packed 32 to a word. */
export type Words = Uint32Array<ArrayBuffer>;

/** How two shares add up to a value. */
export interface Group {
  add(a: Words, b: Words): Words;
  subtract(a: Words, b: Words): Words;
}

export function xor(a: Words, b: Words): Words {
  const out = new Uint32Array(a.length);
  for (let i = 0; i < a.length; i++) out[i] = a[i] ^ b[i];
  return out;
}

export function and(a: Words, b: Words): Words {
  const out = new Uint32Array(a.length);
  for (let i = 0; i < a.length; i++) out[i] = a[i] & b[i];
  return out;
}

export function not(a: Words): Words {
  const out = new Uint32Array(a.length);
  for (let i = 0; i < a.length; i++) out[i] = ~a[i];
  return out;
}

export const BITS: Group = { add: xor, subtract: xor };

export function concat(parts: Words[]): Words {
  const out = new Uint32Array(parts.reduce((total, part) => total + part.length, 0));
  let at = 0;
  for (const part of parts) {
    out.set(part, at);
    at += part.length;
  }
  return out;
}

/** Consecutive views, with lengths in the given proportions. */
export function split(words: Words, ...shares: number[]): Words[] {
  const unit = words.length / shares.reduce((a, b) => a + b);
  let at = 0;
  return shares.map((share) => {
    at += share * unit;
    return words.subarray(at - share * unit, at);
  });
}

export const toBytes = (words: Words): Uint8Array =>
  new Uint8Array(words.buffer, words.byteOffset, words.byteLength);

export function toWords(bytes: Uint8Array): Words {
  const words = new Uint32Array(bytes.length / 4);
  toBytes(words).set(bytes);
  return words;
}
