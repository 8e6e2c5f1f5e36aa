import { paths } from '@sotto/he-codec';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { from, type Keys, newKeys, Rig } from '../testing/rig.ts';
import { TINY_PLAN } from '../testing/tiny-bundle.ts';
import { Capacity, hasPlace } from './capacity.ts';

/** Stops the server's clock, and returns the way to move it on by some seconds. */
function stopClock(): (seconds: number) => void {
  let nowMs = performance.now();
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => nowMs);
  onTestFinished(() => clock.mockRestore());
  return (seconds) => {
    nowMs += 1000 * seconds;
  };
}

const statusOf = async (answer: Promise<Response>): Promise<number> => (await answer).status;
const times = <T>(length: number, make: () => T): T[] => Array.from({ length }, make);
const ask = (rig: Rig, init?: RequestInit): Promise<number> =>
  statusOf(rig.call(paths.keys(newKeys().id), init));

describe('places for speakers', () => {
  it('refuses a newcomer before its keys go, until a speaker has fallen silent', async () => {
    const pass = stopClock();
    const rig = await Rig.start({ speakers: 2 });
    const [waiting, first, second] = [await rig.join(), await rig.speaker(), await rig.speaker()];
    expect(await ask(rig)).toBe(503);
    expect(await rig.begin('PUT', paths.keys(newKeys().id)).status).toBe(503);
    expect(await statusOf(rig.post(waiting))).toBe(503);
    pass(6);
    expect(await statusOf(rig.post(first))).toBe(200);
    pass(6);
    expect(await ask(rig)).toBe(200);
    expect(await statusOf(rig.post(waiting))).toBe(200);
    expect(await statusOf(rig.post(second))).toBe(503);
  });

  it('gives none to a page that is merely open', async () => {
    const rig = await Rig.start({ speakers: 1 });
    for (const page of [await rig.join(), await rig.join()]) expect(await rig.holds(page)).toBe(true);
    await rig.speaker();
  });

  it('follows the speed of the engine, and leaves a slow machine some', () => {
    const capacity = new Capacity();
    expect(capacity.speakers(2, [])).toBe(4);
    for (const seconds of [3, 0.25, 0.25]) capacity.record(TINY_PLAN, seconds);
    expect(capacity.speakers(2, [])).toBe(9);
    times(31, () => capacity.record(TINY_PLAN, 20));
    expect(capacity.speakers(2, [TINY_PLAN])).toBe(4);
  });

  it('lets no cheap model’s blocks make room for a dear one’s speakers', () => {
    const [capacity, dear, cheap] = [new Capacity(), TINY_PLAN, { ...TINY_PLAN }];
    capacity.record(dear, 0.25);
    times(31, () => capacity.record(cheap, 0.01));
    expect(capacity.speakers(2, [cheap])).toBe(230);
    expect(capacity.speakers(2, [...times(9, () => dear), cheap])).toBe(10);
  });

  it('lets one address fill every place, and still takes a speaker from another', async () => {
    stopClock();
    const rig = await Rig.start({ speakers: 4, proxies: '127.0.0.1' });
    const [office, second, third] = ['192.0.2.1', '192.0.2.2', '192.0.2.3'].map(from);
    const waiting = await rig.join(office);
    for (let i = 0; i < 4; i++) await rig.speaker(office);
    expect([await ask(rig, office), await statusOf(rig.post(waiting, office))]).toEqual([503, 503]);
    await rig.speaker(second);
    expect(await ask(rig, third)).toBe(503);
  });

  it('has a spare place for each other address, and none beside a mixed crowd', () => {
    expect(hasPlace(8, [...'aaaaaaaab'], 'c')).toBe(true);
    expect(hasPlace(8, [...'aaaaaaaab'], 'b')).toBe(false);
    expect(hasPlace(8, [...'aaaabcde'], 'f')).toBe(false);
  });

  it('takes 20 speakers behind one address at once, and again after a restart', async () => {
    const speakers = times(20, newKeys);
    for (const _ of ['start', 'restart']) {
      const rig = await Rig.start({ speakers: 20 });
      const visit = async (keys: Keys): Promise<unknown[]> => [
        await statusOf(rig.post(keys)),
        await rig.holds(keys),
        await statusOf(rig.put(keys)),
        await (await rig.post(keys)).text(),
      ];
      expect(await Promise.all(speakers.map(visit))).toEqual(speakers.map(({ id }) => [404, false, 204, id]));
      await rig.server.close();
    }
  });
});

describe('memory for keys', () => {
  it('evicts the idle, oldest first, and never a live speaker', async () => {
    const pass = stopClock();
    const rig = await Rig.start({ keyMemory: 60 });
    const [live, older, newer] = [await rig.speaker(), await rig.join(), await rig.join()];
    expect(await ask(rig)).toBe(503);
    pass(4);
    await rig.join();
    expect([await rig.holds(live), await rig.holds(older), await rig.holds(newer)]).toEqual([
      true,
      false,
      true,
    ]);
    for (let i = 0; i < 20; i++) {
      pass(4);
      expect(await (await rig.post(live)).text()).toBe(live.id);
      await rig.join();
      expect(rig.engine.held.size).toBe(3);
    }
  });

  it('keeps the keys of a running block whose client has gone', async () => {
    const pass = stopClock();
    const rig = await Rig.start({ keyMemory: 20 });
    const keys = await rig.join();
    rig.engine.hold();
    const { upload } = rig.begin('POST', paths.block(keys.id, rig.model));
    upload.end('block');
    await rig.until('sotto_jobs_running', 1);
    upload.destroy();
    pass(60);
    expect(await ask(rig)).toBe(503);
  });
});

describe('the queue', () => {
  it('puts a live speaker before a file and a flood of keys, which take turns', async () => {
    const rig = await Rig.start();
    const [live, file] = [await rig.speaker(), await rig.join()];
    rig.engine.hold();
    rig.engine.started.length = 0;
    const answers = times(4, () => rig.post(file));
    await rig.until('sotto_jobs_waiting', 3);
    answers.push(...times(4, () => rig.put(newKeys())));
    await rig.until('sotto_jobs_waiting', 7);
    answers.push(rig.post(live));
    await rig.until('sotto_jobs_waiting', 8);
    rig.engine.resume();
    await Promise.all(answers);
    expect(rig.engine.started).toEqual([
      file.id,
      live.id,
      ...times(3, () => ['keys', file.id]).flat(),
      'keys',
    ]);
  });

  it('limits each client and the whole, but always takes a live speaker’s block', async () => {
    const rig = await Rig.start({ clientQueue: 3, queue: 4 });
    const [greedy, other, live] = [await rig.join(), await rig.join(), await rig.join()];
    rig.engine.hold();
    const accepted = [...times(3, () => rig.post(greedy)), rig.post(other)];
    await rig.until('sotto_jobs_waiting', 3);
    expect([await statusOf(rig.post(greedy)), await statusOf(rig.post(other))]).toEqual([429, 503]);
    accepted.push(rig.post(live));
    await rig.until('sotto_jobs_waiting', 4);
    rig.engine.resume();
    expect(await Promise.all(accepted.map(statusOf))).toEqual(times(5, () => 200));
  });

  it('drops the work of a client that has gone', async () => {
    const rig = await Rig.start();
    const [staying, leaving] = [await rig.join(), await rig.join()];
    rig.engine.hold();
    rig.engine.started.length = 0;
    const answer = rig.post(staying);
    await rig.until('sotto_jobs_running', 1);
    const controller = new AbortController();
    const { signal } = controller;
    const dropped = Promise.allSettled([rig.post(leaving, { signal }), rig.put(newKeys(), { signal })]);
    await rig.until('sotto_jobs_waiting', 2);
    controller.abort();
    await Promise.all([dropped, rig.until('sotto_jobs_waiting', 0)]);
    rig.engine.resume();
    await answer;
    expect(rig.engine.started).toEqual([staying.id]);
    expect(await rig.metric('sotto_speakers')).toBe(1);
  });
});

describe('rates', () => {
  it('count each address behind a trusted proxy, and an IPv6 network as one', async () => {
    const rig = await Rig.start({ keysPerMinute: 1, filesPerMinute: 1, proxies: '127.0.0.0/8' });
    await rig.join(from('192.0.2.1'));
    await rig.join(from('2001:db8::1'));
    for (const address of ['192.0.2.1', '192.0.2.99, 192.0.2.1', '2001:db8::2']) {
      expect(await ask(rig, from(address))).toBe(429);
      expect(await statusOf(rig.put(newKeys(), from(address)))).toBe(429);
    }
    for (const address of ['192.0.2.2', '::ffff:192.0.2.3', '::ffff:192.0.2.4'])
      await rig.join(from(address));
    const download = (): Promise<number> => statusOf(rig.call(paths.modelFile(rig.model, 'notes.txt')));
    expect([await download(), await download()]).toEqual([200, 429]);
  });

  it('ignore an address that a stranger claims', async () => {
    const rig = await Rig.start({ keysPerMinute: 1 });
    await rig.join(from('192.0.2.1'));
    expect(await ask(rig, from('192.0.2.2'))).toBe(429);
  });

  it('never slow a file or a live speaker, even beside a flood from the same address', async () => {
    stopClock();
    const rig = await Rig.start({ requestsPerMinute: 3 });
    const keys = await rig.speaker();
    expect([await ask(rig), await ask(rig)]).toEqual([200, 429]);
    for (let round = 0; round < 10; round++)
      expect(await Promise.all(times(4, () => statusOf(rig.post(keys))))).toEqual([200, 200, 200, 200]);
  });
});

describe('slow uploads', () => {
  it('cannot take every place, hold no keys’ memory, and are ended', async () => {
    const pass = stopClock();
    const rig = await Rig.start({ uploads: 6, proxies: '127.0.0.1' });
    const slow = times(6, () => rig.begin('PUT', paths.keys(newKeys().id), from('192.0.2.1').headers));
    await rig.until('sotto_requests_total{method="PUT",route="/v1/keys/:keys",status="429"}', 2);
    expect(await rig.metric('sotto_key_bytes')).toBe(0);
    await rig.speaker(from('192.0.2.2'));
    pass(16);
    expect((await Promise.all(slow.map(({ status }) => status))).sort()).toEqual([
      408, 408, 408, 408, 429, 429,
    ]);
    await rig.join(from('192.0.2.1'));
  });

  it('are ended even if they trickle, and give up their speaker’s place', async () => {
    const rig = await Rig.start({ stallSeconds: 1 });
    const { upload, status } = rig.begin('POST', paths.block((await rig.join()).id, rig.model));
    const trickle = setInterval(() => upload.write('x'), 50);
    onTestFinished(() => clearInterval(trickle));
    expect(await status).toBe(408);
    expect(await rig.metric('sotto_speakers')).toBe(0);
  });
});
