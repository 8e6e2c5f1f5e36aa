import { setTimeout as sleep } from 'node:timers/promises';
import type { ClientKeys } from '../../packages/he-engine/src/index.ts';

export interface Stage {
  hopMs: number;
  /** Keys that the device has not seen, and keeps apart from all others. */
  join(): ClientKeys;
  send(keys: ClientKeys): Promise<unknown>;
}

const HOPS = 5;

/** Speakers join evenly over one hop. They keep up if each reply comes before their next block is due. */
async function keepUp({ hopMs, send }: Stage, speakers: ClientKeys[]): Promise<boolean> {
  // A speaker's keys go to the device once, and that is not the steady load.
  for (const keys of speakers) await send(keys);
  const start = performance.now();
  let isOnTime = true;
  const speak = async (keys: ClientKeys, index: number): Promise<void> => {
    for (let hop = 0; hop < HOPS && isOnTime; hop++) {
      const due = start + hopMs * (hop + index / speakers.length);
      await sleep(Math.max(0, due - performance.now()));
      await send(keys);
      if (performance.now() > due + hopMs) isOnTime = false;
    }
  };
  await Promise.all(speakers.map(speak));
  return isOnTime;
}

/** The most speakers that keep up, from `ceiling` down in steps of a tenth. */
export async function liveSpeakers(stage: Stage, ceiling: number): Promise<number> {
  const speakers = Array.from({ length: ceiling }, stage.join);
  while (speakers.length > 0 && !(await keepUp(stage, speakers)))
    speakers.length = Math.floor(0.9 * speakers.length);
  return speakers.length;
}
