import type { Request } from 'express';
import { expect, test } from 'vitest';
import { isInside } from './operations.ts';

test('metrics are for private addresses only, however they are written', () => {
  const inside = ['10.1.2.3', '::1', '::ffff:192.168.0.9', 'fd00::1'];
  const outside = ['192.0.2.1', '172.32.0.1', '::ffff:192.0.2.1', '2001:db8::1', undefined];
  const ask = (remoteAddress?: string): boolean =>
    isInside({ headers: {}, socket: { remoteAddress } } as Request);
  expect([...inside, ...outside].filter(ask)).toEqual(inside);
});
