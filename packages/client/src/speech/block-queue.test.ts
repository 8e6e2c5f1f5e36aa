import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { BlockQueue } from './block-queue.ts';

const framing = { channels: 64, blockFrames: 64, hopFrames: 48, delayFrames: 9 };

test('however features arrive, each block holds its own frames, and leaves as soon as the last is in', () => {
  fc.assert(
    fc.property(fc.array(fc.nat(70), { maxLength: 12 }), (chunks) => {
      const queue = new BlockQueue(framing);
      const blocks = [];
      const drain = () => {
        for (let block = queue.take(); block; block = queue.take()) blocks.push(block);
      };
      let total = 0;
      for (const frames of chunks) {
        // Frame t holds t + 1, so that padding stands out.
        queue.push(Float32Array.from({ length: 64 * frames }, (_, i) => total + (i >> 6) + 1));
        total += frames;
        drain();
        expect(blocks.length).toBe(Math.max(0, Math.floor((total - 55) / 48) + 1));
        expect(queue.waitingFrames).toBeLessThan(64);
      }
      queue.isEnded = true;
      drain();
      expect(blocks.length).toBe(Math.ceil(total / 48));
      expect(blocks.reduce((sum, { frames }) => sum + frames, 0)).toBe(total);
      for (const [index, { features }] of blocks.entries()) {
        const wanted = (frame) => (frame >= 0 && frame < total ? frame + 1 : 0);
        expect(features.every((value, i) => value === wanted(48 * index - 9 + (i >> 6)))).toBe(true);
      }
    }),
    { seed: 1 },
  );
});
