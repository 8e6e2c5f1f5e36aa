// Residues as a little-endian bit stream, moved 32 bits at a time: a limb always fills whole words.

export function packLimb(residues: Uint32Array, bits: number, target: DataView, start: number): void {
  let offset = start;
  let word = 0;
  let used = 0;
  for (let i = 0; i < residues.length; i++) {
    const residue = residues[i];
    word |= residue << used;
    used += bits;
    if (used >= 32) {
      target.setInt32(offset, word, true);
      offset += 4;
      used -= 32;
      word = residue >>> (bits - used);
    }
  }
}

/** Returns the largest residue, for the caller's range check. */
export function unpackLimb(source: DataView, start: number, bits: number, residues: Uint32Array): number {
  const mask = 2 ** bits - 1;
  let offset = start;
  let word = 0;
  let left = 0;
  let largest = 0;
  for (let i = 0; i < residues.length; i++) {
    let residue = word;
    if (left < bits) {
      const next = source.getInt32(offset, true);
      offset += 4;
      residue |= next << left;
      word = next >>> (bits - left);
      left += 32;
    } else {
      word >>>= bits;
    }
    left -= bits;
    residue &= mask;
    residues[i] = residue;
    if (residue > largest) largest = residue;
  }
  return largest;
}
