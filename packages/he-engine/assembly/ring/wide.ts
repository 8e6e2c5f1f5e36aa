// Where the processor has 256-bit vectors, V8 can join two 128-bit computations into one (see
// src/simd/compile-kernels.ts). So the hot loops do everything twice, as x and X, on neighbouring vectors.
// V8 starts from a pair of neighbouring stores and works back, and gives up unless:
//   - both come from the same operations, with no store between a load and its twin;
//   - every shuffle moves whole 32-bit lanes by one x86 instruction, and nothing swizzles or converts to doubles.
// It builds a vector constant anew at each use, so constants are loaded from memory.
// Twin loads from places that are not neighbours cost one more instruction.
// Unjoined, the code is just unrolled. Where that would be slow, the build that defines NARROW does otherwise.

/** The upper half goes first, or else V8 stores the lower half twice. */
@inline export function storeWide(at: usize, x: v128, X: v128): void {
  v128.store(at, X, 16);
  v128.store(at, x);
}

/** Four `storeWide`s in a row would not do: Binaryen rewrites their addresses, and V8 no longer sees neighbours. */
@inline export function storeFourWide(at: usize, a: v128, A: v128, b: v128, B: v128, c: v128, C: v128, d: v128, D: v128): void {
  v128.store(at, A, 16); v128.store(at, a, 0);
  v128.store(at, B, 48); v128.store(at, b, 32);
  v128.store(at, C, 80); v128.store(at, c, 64);
  v128.store(at, D, 112); v128.store(at, d, 96);
}

@inline export function lowPairs(x: v128, y: v128): v128 { return v128.shuffle<i32>(x, y, 0, 4, 1, 5); }
@inline export function highPairs(x: v128, y: v128): v128 { return v128.shuffle<i32>(x, y, 2, 6, 3, 7); }
