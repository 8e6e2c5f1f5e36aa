import assert from 'node:assert';
import { wordErrors } from '@sotto/speech';
import { SAMPLE_PATH, SAMPLE_TEXT } from '../../../../e2e/rig/sample.ts';

export { SAMPLE_PATH, SAMPLE_TEXT };

/** Fails unless three quarters of the sample's words are right. */
export function expectSample(text: string): void {
  const { errors, words } = wordErrors(SAMPLE_TEXT, text);
  assert(errors / words < 0.25, `These are not the sample's words: ${text}`);
}
