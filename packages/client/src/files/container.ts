// Demuxers read what is there and say nothing of what is missing, so a container's own lengths are checked here.
import { boxes, chunks, latin1, type Read, view } from './bytes.ts';
import { cutOff, empty, unsupported } from './problems.ts';

export type Container = 'wav' | 'aiff' | 'mp4' | 'ogg' | 'matroska' | 'other';

export async function identify(read: Read): Promise<Container> {
  const head = latin1(await read(0, 12));
  if (head === '') throw empty();
  if (/^RIFX....WAVE/s.test(head)) throw unsupported('big-endian WAV');
  if (/^(RIFF|RF64)....WAVE/s.test(head)) return 'wav';
  if (/^FORM....AIF[FC]/s.test(head)) return 'aiff';
  if (/^....ftyp/s.test(head)) return 'mp4';
  if (head.startsWith('OggS')) return 'ogg';
  return head.startsWith('\x1a\x45\xdf\xa3') ? 'matroska' : 'other';
}

const MOST_PADDING_BYTES = 2 ** 14;

export interface WavLayout {
  /** Where the samples end, or 0 when the header does not say. */
  end: number;
  /** Overwrites untrustworthy lengths, in bytes read from `start`, with "to the end of the file". */
  repair(bytes: Uint8Array, start: number): void;
}

/** A recorder that cannot go back to its header leaves a length of 0, or one near 2^31 or 2^32. */
function isPlaceholder(size: number): boolean {
  return size === 0 || size % 2 ** 31 === 0 || size % 2 ** 31 >= 2 ** 31 - 2 ** 16;
}

/**
 * A recorder that died leaves the length that it last wrote, and one that passes 4 GiB lets it wrap. Then samples
 * follow where a chunk, a tag or a little padding should.
 */
async function isOutgrown(read: Read, end: number, fileSize: number): Promise<boolean> {
  if (fileSize - end < MOST_PADDING_BYTES) return false;
  const next = await read(end, 9);
  if (latin1(next).includes('ID3')) return false;
  // Writers differ on the pad byte after an odd length.
  const isChunkAt = (at: number): boolean =>
    /^[\w ]{4}/.test(latin1(next.subarray(at))) && view(next).getUint32(at + 4, true) <= fileSize - end;
  return !isChunkAt(0) && !isChunkAt(1);
}

/** `fileSize` is not known for a pipe. */
export async function wavLayout(read: Read, fileSize = 0): Promise<WavLayout> {
  let size64: number | undefined;
  for await (const { id, start, size } of chunks(read, true)) {
    if (id === 'ds64') size64 = Number(view(await read(start, 16)).getBigUint64(8, true));
    if (id !== 'data') continue;
    const known =
      size64 === undefined
        ? !isPlaceholder(size) && !(await isOutgrown(read, start + size, fileSize))
        : size64 > 0 && size64 < 2 ** 53;
    const fields = known ? [4] : [4, start - 4];
    return {
      end: known ? start + (size64 ?? size) : 0,
      repair(bytes, offset) {
        for (const at of fields) bytes.fill(0xff, Math.max(at - offset, 0), Math.max(at + 4 - offset, 0));
      },
    };
  }
  throw cutOff();
}

async function mp4End(read: Read): Promise<number> {
  let end = 0;
  let indexed = false;
  for await (const { id, start, size } of boxes(read)) {
    // Phones append data of their own after the last box, which is no sign of damage.
    if (id === 'moov' || id === 'moof' || id === 'mdat') end = start + size;
    indexed ||= id === 'moov';
  }
  return indexed ? end : Infinity;
}

/** Many recorders never flag the last page, so only a broken page counts. */
async function oggEnd(read: Read, size: number): Promise<number> {
  const longestPage = 27 + 255 + 255 * 255;
  const start = Math.max(size - longestPage, 0);
  const tail = await read(start, longestPage);
  const page = latin1(tail).lastIndexOf('OggS\0');
  if (page < 0) return 0;
  // A chain's later streams have serial numbers that its first pages lack. The demuxer would pass over them.
  const serial = latin1(tail.subarray(page + 14, page + 18));
  if (!latin1(await read(0, 4096)).includes(serial)) throw unsupported('a chain of Ogg streams');
  const segments = tail[page + 26] ?? 0;
  const body = tail.subarray(page + 27, page + 27 + segments).reduce((sum, bytes) => sum + bytes, 0);
  return start + page + 27 + segments + body;
}

/** The end of the second element, the segment. A size has a unary length prefix; all ones means unknown. */
export async function matroskaEnd(read: Read): Promise<number> {
  let end = 0;
  for (let element = 0; element < 2; element++) {
    const field = await read(end + 4, 8);
    const length = Math.clz32(field[0] ?? 0) - 23;
    if (length > field.length) return Infinity;
    const digits = [field[0] & (0xff >> length), ...field.subarray(1, length)];
    if (digits.every((digit, index) => digit === (index ? 0xff : 0xff >> length))) return 0;
    end += 4 + length + digits.reduce((size, digit) => size * 256 + digit);
  }
  return end;
}

/** The least size that a whole file would have. */
export async function statedSize(container: Container, read: Read, size: number): Promise<number> {
  if (container === 'mp4') return mp4End(read);
  if (container === 'ogg') return oggEnd(read, size);
  return container === 'matroska' ? matroskaEnd(read) : 0;
}

/** Whether an MP3 file's first frame gives its length. Without that, a demuxer's figure is a guess. */
export async function mp3StatesLength(read: Read): Promise<boolean> {
  const tag = await read(0, 10);
  const tagBytes = latin1(tag).startsWith('ID3') ? 10 + tag.subarray(6).reduce((n, b) => n * 128 + b, 0) : 0;
  return /Xing|Info/.test(latin1(await read(tagBytes, 44)));
}
