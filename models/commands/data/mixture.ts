import { FRAME_SECONDS } from '@sotto/speech';
import type { Source } from '../../acoustic/augment/stream.ts';
import type { AudioCache } from '../../acoustic/data/audio.ts';
import { type Aligned, type Clip, clipsOf, cutOut } from './clips.ts';
import { isAn4 } from './speakers.ts';
import { SYNTHETIC } from './voices.ts';
import { DIGITS, VOCABULARY } from './words.ts';

/** A word with what augmentation leaves of its pauses. */
const CLIP_SECONDS = 0.9;
/** Other words no longer than this are the easiest to take for commands. */
const SHORT_FRAMES = 15;
/** Of the hours of training. Sentences teach the phones, and what to reject. */
const SHARES = { sentences: 0.31, digit: 0.022, command: 0.025, otherWords: 0.27 };

/**
 * What sounds most like a word said alone is heard most. Commands and other words are cut out of sentences
 * just as digits are, or a cut would give a digit away.
 */
function weightOf({ recording, word, start, end, isWhole, isFinal }: Clip): number {
  if (isWhole) return 3;
  if (recording.speaker === SYNTHETIC) return 1.5;
  const weight = (isFinal ? 2.5 : 1) * (!word && end - start <= SHORT_FRAMES ? 1.5 : 1);
  // AN4 has most of the digits. Its letters must be heard as often, or its microphone would mean a digit.
  return isAn4(recording.speaker) ? weight * (word ? 3 : 20) : weight;
}

/** Sentences and single words, and how often each is heard in so many hours. */
export function mixture(recordings: readonly Aligned[], audio: AudioCache, hours: number): Source[] {
  const sentences = recordings.filter(({ recording }) => recording.transcript.includes(' '));
  const sentenceSeconds = sentences.reduce((sum, { labels }) => sum + labels.length * FRAME_SECONDS, 0);
  const sources: Source[] = sentences.map(({ recording, labels }) => ({
    hearings: (SHARES.sentences * hours * 3600) / sentenceSeconds,
    load: () => ({ samples: audio.read(recording.path), labels }),
  }));
  const clips = Map.groupBy(recordings.flatMap(clipsOf), ({ word }) => word);
  for (const word of ['', ...VOCABULARY]) {
    const share = !word ? SHARES.otherWords : DIGITS.includes(word) ? SHARES.digit : SHARES.command;
    const alike = clips.get(word) ?? [];
    const total = alike.reduce((sum, clip) => sum + weightOf(clip), 0);
    for (const clip of alike) {
      sources.push({
        hearings: (share * hours * 3600 * weightOf(clip)) / total / CLIP_SECONDS,
        load: () => cutOut(clip, audio.read(clip.recording.path)),
      });
    }
  }
  return sources;
}
