import { type ErrorCode, SottoError, type Transcription } from '@sotto/client';

/** After any other code, no other recording would fare better. */
const OWN_FAULTS: ErrorCode[] = ['bad-audio'];
/** The decoder's fault may come of what was decrypted, so it must not stop the requests that follow. */
const OWN_FAULTS_ONCE_SENT: ErrorCode[] = [...OWN_FAULTS, 'internal'];

export interface Job {
  transcription: Pick<Transcription, 'sent' | 'result'>;
  /** Takes the result. Jobs finish in order, one at a time. */
  finish(): Promise<void>;
}

/**
 * Runs one job for each item. The next starts when the last reply to this one has arrived, and never waits for
 * its words: how long they take depends on what was said, and the server would see that in the next request.
 */
export async function runBatch<Item>(
  items: readonly Item[],
  start: (item: Item) => Promise<Job>,
  onError: (error: unknown, item: Item) => void,
): Promise<void> {
  let finished = Promise.resolve();
  let fatal: unknown;
  const fail = (error: unknown, item: Item, own: ErrorCode[]): void => {
    if (error instanceof SottoError && !own.includes(error.code)) fatal ??= error;
    else onError(error, item);
  };
  for (const item of items) {
    if (fatal) break;
    try {
      const { transcription, finish } = await start(item);
      // A failure is reported in its turn, by `finish`.
      transcription.result.catch(() => {});
      finished = finished.then(finish).catch((error) => fail(error, item, OWN_FAULTS_ONCE_SENT));
      await transcription.sent;
    } catch (error) {
      fail(error, item, OWN_FAULTS);
    }
  }
  await finished;
  if (fatal) throw fatal;
}
