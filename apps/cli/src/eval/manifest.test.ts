import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../testing/rig.ts';
import { readManifest } from './manifest.ts';

async function read(content: string | Buffer): Promise<string[][]> {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'list'), content);
  const rows = await readManifest(join(folder, 'list'));
  return rows.map(({ path, transcript }) => [path.slice(folder.length + 1), transcript]);
}

const PLAIN = 'id\tpath\ttranscript\n1\tclips/é.wav\tyes, "no"\n2\tb.wav\t\n';

test.each([
  ['plain', PLAIN],
  ['with a byte order mark and CRLF', `\uFEFF${PLAIN.replaceAll('\n', '\r\n')}`],
  ['as Unicode text', Buffer.from(`\uFEFF${PLAIN}`, 'utf16le')],
  ['with backslashes and quoted cells', 'path\ttranscript\nclips\\é.wav\t"yes, ""no"""\nb.wav\t'],
  ['as CSV', 'transcript,path\n"yes, ""no""",clips/é.wav\n,b.wav\n'],
  [
    'with semicolons, a title and empty rows',
    'Test set;;\n\n Path ;Transcript;\nclips/é.wav;"yes, ""no""";\n;;\nb.wav;;\n',
  ],
])('a manifest saved %s', async (_, content) => {
  expect(await read(content)).toEqual([
    [join('clips', 'é.wav'), 'yes, "no"'],
    ['b.wav', ''],
  ]);
});

test('an open quotation does not swallow the next row', async () => {
  expect(await read('path\ttranscript\na.wav\t"so\nb.wav\tit goes"\n')).toHaveLength(2);
});

test.each([
  ['a.wav\thello\n', 'needs a header'],
  ['path\ttranscript\n', 'no recordings'],
  ['path\ttranscript\n\ta\n', /Line 2 .* no path/],
  ['path\ttranscript\na.wav\n', /Line 2 .* no transcript/],
  ['path,transcript\na.wav,yes, please\n', /Line 2 .* more cells/],
  [Buffer.from(PLAIN, 'latin1'), /Line 2 is not UTF-8.*--encoding/],
])('%j is refused with the cause', async (content, cause) => {
  await expect(read(content)).rejects.toThrow(cause);
});
