export const SAMPLE_RATE = 16000;
export const FRAME_SAMPLES = 480;
export const FRAME_SECONDS = 0.03;
export const FEATURE_COUNT = 64;

/** Names the front end that a network was trained on. Any change to the features needs a new name. */
export const FEATURE_KIND = 'celp-mel-1';

/** No feature is further from zero than this, and no frame has a greater root mean square than the next. */
export const FEATURE_LIMIT = 4;
export const FRAME_RMS_LIMIT = 1.4;
/**
 * Dictation's running means first hear this many frames, so that the first words are not judged against the
 * room's noise. The first block waits for as many anyway.
 */
export const PRIMING_FRAMES = 55;

/** Whole milliseconds, so that times print without a tail of digits. */
export const secondsOf = (frames: number): number => Math.round(frames * FRAME_SECONDS * 1000) / 1000;
