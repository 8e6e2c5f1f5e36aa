import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { mergeKeys } from './ciphertext.ts';
import { keySteps, presetNamed, topLevel } from './presets.ts';
import {
  decodeKeys,
  decodeReply,
  decodeRequest,
  encodeKeys,
  encodeReply,
  encodeRequest,
  keyBytes,
  WireError,
} from './wire.ts';

const preset = presetNamed('ckks-8192');
const runs = { seed: 1, numRuns: Number(process.env.FUZZ_RUNS ?? 200) };
const shape = { ciphertexts: 2, level: 2 };

const polynomial = (level, salt) =>
  Uint32Array.from({ length: level * preset.degree }, (_, i) => {
    const prime = preset.primes[Math.floor(i / preset.degree)];
    return i % 7 === 0 ? prime - 1 : (i * 2654435761 + salt) % prime;
  });
const seeded = (level, salt) => ({ body: polynomial(level, salt), seeds: [new Uint8Array(64).fill(salt)] });
const request = [seeded(2, 1), seeded(2, 2)];
const reply = [1, 2].map((salt) => ({ body: polynomial(2, salt), mask: polynomial(2, 10 + salt) }));
const components = Array.from({ length: topLevel(preset) }, (_, i) => seeded(preset.primes.length, i));
const keys = mergeKeys(
  preset,
  keySteps(preset).map(() => components),
);

const MESSAGES = {
  request: {
    value: request,
    encode: (value) => encodeRequest(preset, shape, value),
    decode: (bytes) => decodeRequest(preset, shape, bytes),
  },
  reply: {
    value: reply,
    encode: (value) => encodeReply(preset, shape, value),
    decode: (bytes) => decodeReply(preset, shape, bytes),
  },
  keys: {
    value: keys,
    encode: (value) => encodeKeys(preset, value),
    decode: (bytes) => decodeKeys(bytes).keys,
  },
};

test('a request is a header, a seed, and residues packed from the lowest bit up', () => {
  const body = new Uint32Array(2 * preset.degree);
  body.set([0x123456, 0x0abcde]);
  body.set([0xfa00001, 0x0000002], preset.degree);
  const bytes = Buffer.from(
    encodeRequest(preset, { ciphertexts: 1, level: 2 }, [{ body, seeds: [new Uint8Array(64).fill(9)] }]),
  );
  expect(bytes.length).toBe(8 + 64 + (24 + 28) * 1024);
  expect(bytes.toString('hex', 0, 9)).toBe('534f544f0102010009');
  expect(bytes.toString('hex', 72, 78)).toBe('563412debc0a');
  expect(bytes.toString('hex', 72 + 24576, 72 + 24580)).toBe('0100a02f');
});

test.each([0, 1])('a residue equal to prime %i is refused', (limb) => {
  const body = request[0].body.with((limb + 1) * preset.degree - 1, preset.primes[limb]);
  const bytes = encodeRequest(preset, shape, [request[0], { ...request[1], body }]);
  expect(() => decodeRequest(preset, shape, bytes)).toThrow('not below its prime');
});

test('the keys take under 7 MB', () => {
  expect(keyBytes(preset)).toBeLessThan(7_000_000);
});

describe.each(Object.entries(MESSAGES))('%s', (_name, { value, encode, decode }) => {
  const bytes = encode(value);
  const changed = (at, ...values) => {
    const copy = bytes.slice();
    copy.set(values, at);
    return copy;
  };

  test('comes back as it was, from any place in a buffer', () => {
    const flat = (items) =>
      Buffer.concat(
        items
          .flat()
          .flatMap(({ body, mask, seeds = [] }) =>
            [body, mask ?? [], ...seeds].map((part) => Buffer.from(Uint32Array.from(part).buffer)),
          ),
      );
    expect(flat(decode(Buffer.concat([Buffer.alloc(3), bytes]).subarray(3))).equals(flat(value))).toBe(true);
  });

  test('names what is wrong', () => {
    expect(() => decode(new Uint8Array())).toThrow('not a Sotto message');
    expect(() => decode(changed(4, 2))).toThrow('wire version 2');
    expect(() => decode(changed(5, 9))).toThrow('another kind');
    expect(() => decode(changed(6, 200))).toThrow('preset 200');
    expect(() => decode(bytes.subarray(0, -1))).toThrow(`must have ${bytes.length}`);
    expect(() => decode(changed(bytes.length - 4, 255, 255, 255, 255))).toThrow('not below its prime');
  });

  test('if damaged, is refused, or is a sound message with just those bytes', { timeout: 0 }, () => {
    const place = fc.oneof(fc.nat(200), fc.nat(bytes.length - 5));
    // One buffer is damaged and mended in place, since copying megabytes would take most of a long run.
    const buffer = Buffer.concat([bytes, Buffer.alloc(10_000)]);
    const damage = fc.oneof(
      place.map((length) => ({ length })),
      fc.integer({ min: bytes.length + 1, max: buffer.length }).map((length) => ({ length })),
      fc.tuple(place, fc.nat(7)).map(([at, bit]) => ({ at, values: [bytes[at] ^ (1 << bit)] })),
      place.map((at) => ({ at, values: [255, 255, 255, 255, 255] })),
    );
    fc.assert(
      fc.property(damage, ({ length = bytes.length, at = 0, values = [] }) => {
        buffer.set(values, at);
        const damaged = buffer.subarray(0, length);
        try {
          return damaged.equals(encode(decode(damaged)));
        } catch (error) {
          return error instanceof WireError;
        } finally {
          buffer.set(bytes.subarray(at, at + values.length), at);
        }
      }),
      runs,
    );
  });
});
