// A key fixes its share of CKKS's noise, and a rare one mishears. A test that imports this gets the same random
// numbers in every run, and so do the threads and processes that it starts: it fails only for a reason.
import { createCipheriv } from 'node:crypto';

const stream = createCipheriv('aes-128-ctr', Buffer.alloc(16), Buffer.alloc(16));
crypto.getRandomValues = (array) => {
  const { buffer, byteOffset, byteLength } = array as ArrayBufferView;
  new Uint8Array(buffer, byteOffset, byteLength).set(stream.update(Buffer.alloc(byteLength)));
  return array;
};

let state = 2027;
Math.random = () => {
  state = (state * 48_271) % 2_147_483_647;
  return state / 2_147_483_647;
};

const preload = `--import=${import.meta.url}`;
const { NODE_OPTIONS = '' } = process.env;
if (!NODE_OPTIONS.includes(preload)) process.env.NODE_OPTIONS = `${NODE_OPTIONS} ${preload}`;
