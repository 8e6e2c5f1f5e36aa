import { expect, test } from 'vitest';
import { decodeText } from './text-file.ts';

const TEXT = 'Ann\r\nZoë O’Neill';
const WESTERN = Buffer.from('Ann\r\nZo\xeb O\x92Neill', 'latin1');

test.each([
  ['UTF-8', Buffer.from(`\uFEFF${TEXT}`)],
  ['UTF-16', Buffer.from(`\uFEFF${TEXT}`, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(`\uFEFF${TEXT}`, 'utf16le').swap16()],
])('a byte order mark names %s, whatever encoding is given', (_, bytes) => {
  expect([decodeText(bytes), decodeText(bytes, 'windows-1252')]).toEqual([TEXT, TEXT]);
});

test('a code page is read when it is named, and never guessed', () => {
  expect(() => decodeText(WESTERN)).toThrow('Line 2 is not UTF-8');
  expect(decodeText(WESTERN, 'windows-1252')).toBe(TEXT);
  expect(decodeText(Buffer.from('\xa3\xf3d\x9f', 'latin1'), 'windows-1250')).toBe('Łódź');
});

test('a workbook, or UTF-16 with no mark, is refused', () => {
  expect(() => decodeText(Buffer.from(TEXT, 'utf16le'))).toThrow('Line 1 is not');
  expect(() => decodeText(Buffer.from('PK\x03\x04\x14\0'), 'windows-1252')).toThrow('Line 1 is not');
});
