export {
  type Codebook,
  decodeCodebook,
  encodeCodebook,
  PHONES,
  SCORES_PER_FRAME,
  triphoneIndex,
} from './decoder/codebook.ts';
