import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';

/** The bytes are not text in the encoding that was tried. */
export class EncodingError extends Error {}

/**
 * The text of a user's file. A byte order mark names its encoding, or else `encoding` does. A Windows code page is
 * never guessed: one byte is é, й or ι, and a wrong guess would misspell a name with no sign of it.
 */
export function decodeText(bytes: Uint8Array, encoding = 'UTF-8'): string {
  const text = legacyHookDecode(bytes, encoding);
  const unreadable = text.search(/[\0\uFFFD]/);
  if (unreadable < 0) return text;
  const line = text.slice(0, unreadable).split(/\r\n?|\n/).length;
  throw new EncodingError(
    `Line ${line} is not ${encoding} text. Save the file as UTF-8 ("CSV UTF-8" in Excel).`,
  );
}
