/** a (rows x depth) times the transpose of b (columns x depth), as rows x columns. */
export function multiplyTransposed(a: Float64Array, b: Float64Array, depth: number): Float64Array {
  const rows = a.length / depth;
  const columns = b.length / depth;
  const result = new Float64Array(rows * columns);
  // Tiles of 2 x 4 reuse each load; at an edge, a tile repeats its last row or column.
  for (let r0 = 0; r0 < rows; r0 += 2) {
    const r1 = Math.min(r0 + 1, rows - 1);
    for (let c0 = 0; c0 < columns; c0 += 4) {
      const c1 = Math.min(c0 + 1, columns - 1);
      const c2 = Math.min(c0 + 2, columns - 1);
      const c3 = Math.min(c0 + 3, columns - 1);
      const a0 = r0 * depth;
      const a1 = r1 * depth;
      const b0 = c0 * depth;
      const b1 = c1 * depth;
      const b2 = c2 * depth;
      const b3 = c3 * depth;
      let [s00, s01, s02, s03, s10, s11, s12, s13] = [0, 0, 0, 0, 0, 0, 0, 0];
      for (let k = 0; k < depth; k++) {
        const x0 = a[a0 + k];
        const x1 = a[a1 + k];
        const y0 = b[b0 + k];
        const y1 = b[b1 + k];
        const y2 = b[b2 + k];
        const y3 = b[b3 + k];
        s00 += x0 * y0;
        s01 += x0 * y1;
        s02 += x0 * y2;
        s03 += x0 * y3;
        s10 += x1 * y0;
        s11 += x1 * y1;
        s12 += x1 * y2;
        s13 += x1 * y3;
      }
      result[r0 * columns + c0] = s00;
      result[r0 * columns + c1] = s01;
      result[r0 * columns + c2] = s02;
      result[r0 * columns + c3] = s03;
      result[r1 * columns + c0] = s10;
      result[r1 * columns + c1] = s11;
      result[r1 * columns + c2] = s12;
      result[r1 * columns + c3] = s13;
    }
  }
  return result;
}
