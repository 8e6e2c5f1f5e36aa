import { createHash } from 'node:crypto';

export type Role = 'training' | 'validation' | 'test';

/** A number that looks random and never changes. */
export const lotOf = (text: string): number => createHash('sha256').update(text).digest().readUInt32BE();

export const isAn4 = (speaker = ''): boolean => speaker.startsWith('an4-');

/**
 * Speech Commands' speakers go by the start of their ids. Two in seven of AN4's are held out, for their digits,
 * and two in sixteen of LibriSpeech's, for other words. Other sets do not say reliably who speaks.
 */
export function roleOf(speaker = ''): Role {
  if (speaker.startsWith('sc-0')) return 'test';
  if (/^sc-1[0-9]/.test(speaker)) return 'validation';
  const lots = isAn4(speaker) ? 7 : /^\d+$/.test(speaker) ? 16 : undefined;
  return (lots && (['test', 'validation'] as const)[lotOf(speaker) % lots]) || 'training';
}
