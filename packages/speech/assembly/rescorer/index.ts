/** Where the caller may put its arrays. */
export const base: usize = (__heap_base + 15) & ~15;

/**
 * Adds a matrix times a vector to `sums`. The matrix is stored as panels of 16 rows, each column by column,
 * so that a panel's sums stay in registers.
 */
export function accumulate(sums: usize, rows: i32, matrix: usize, inputs: usize, columns: i32): void {
  for (let row = 0; row < rows; row += 16, sums += 64) {
    let a = v128.load(sums);
    let b = v128.load(sums, 16);
    let c = v128.load(sums, 32);
    let d = v128.load(sums, 48);
    for (let column = 0; column < columns; column++, matrix += 64) {
      const input = v128.load32_splat(inputs + column * 4);
      a = f32x4.add(a, f32x4.mul(input, v128.load(matrix)));
      b = f32x4.add(b, f32x4.mul(input, v128.load(matrix, 16)));
      c = f32x4.add(c, f32x4.mul(input, v128.load(matrix, 32)));
      d = f32x4.add(d, f32x4.mul(input, v128.load(matrix, 48)));
    }
    v128.store(sums, a);
    v128.store(sums, b, 16);
    v128.store(sums, c, 32);
    v128.store(sums, d, 48);
  }
}
