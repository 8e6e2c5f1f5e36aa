import { once } from 'node:events';
import { rm, writeFile } from 'node:fs/promises';
import { connect } from 'node:net';
import { join } from 'node:path';
import { paths } from '@sotto/he-codec';
import { describe, expect, it, vi } from 'vitest';
import { startServer } from './server.ts';
import { PATIENT, Rig, temporaryFolder } from './testing/rig.ts';
import { writeTinyBundle } from './testing/tiny-bundle.ts';

const listed = async (rig: Rig): Promise<string[]> =>
  (await (await rig.call(paths.models())).json()).models.map(({ hash }: { hash: string }) => hash);

describe('the folder of models', () => {
  it('serves versions side by side, and names and skips a damaged bundle', async () => {
    const models = await temporaryFolder();
    const second = await writeTinyBundle(join(models, 'tiny-2'), 2);
    const main = await writeTinyBundle(join(models, 'words'), 1, 'words', 'dictation');
    await writeTinyBundle(join(models, 'tiny-copy'));
    await writeTinyBundle(join(models, 'broken'), 3);
    await writeFile(join(models, 'broken/notes.txt'), 'version 4');
    await writeFile(join(models, 'README'), 'Not a bundle.');
    const rig = await Rig.start({ models, page: await temporaryFolder() });
    expect(await listed(rig)).toEqual([main, rig.model, second]);
    const site = await (await fetch(`${rig.server.url}/sotto.json`)).json();
    expect(site.models.map(({ name }: { name: string }) => name)).toEqual(['words', 'tiny', 'tiny-2']);
    expect(rig.log.map((line) => JSON.parse(line)).filter(({ level }) => level === 'warn')).toMatchObject([
      { folder: join(models, 'broken'), reason: expect.stringContaining('notes.txt does not match') },
    ]);
  });

  it('keeps a half-copied model’s last version, and a replaced one while it is in use', async () => {
    const rig = await Rig.start({ reloadSeconds: 1 });
    const keys = await rig.speaker();
    await writeFile(join(rig.folder, 'tiny/notes.txt'), 'half');
    await expect.poll(() => rig.log.join(), PATIENT).toContain('damaged model skipped');
    expect(await listed(rig)).toEqual([rig.model]);

    const replacement = await writeTinyBundle(join(rig.folder, 'tiny'), 2);
    await expect.poll(() => listed(rig), PATIENT).toEqual([replacement]);
    for (const model of [rig.model, replacement]) expect((await rig.post(keys, {}, model)).status).toBe(200);
    expect(await (await rig.call(paths.modelFile(rig.model, 'notes.txt'))).text()).toBe('version 1');

    const clock = vi.spyOn(performance, 'now').mockReturnValue(performance.now() + 3_601_000);
    await rm(join(rig.folder, 'tiny'), { recursive: true });
    await expect.poll(() => listed(rig), PATIENT).toEqual([]);
    clock.mockRestore();
    expect((await rig.post(keys)).status).toBe(404);
    expect((await rig.post(keys, {}, replacement)).status).toBe(200);
  });

  it('must hold a sound model at the start', async () => {
    await expect(startServer({ models: await temporaryFolder() })).rejects.toThrow('no sound model');
  });
});

describe('a drain', () => {
  it('answers what is under way, and takes no new connection', async () => {
    const rig = await Rig.start({ drainSeconds: 600, stallSeconds: 600 });
    const keys = await rig.join();
    expect((await rig.call('readyz')).status).toBe(200);
    rig.engine.hold();
    const answers = [rig.post(keys), rig.post(keys)];
    await rig.until('sotto_jobs_waiting', 1);
    const unused = connect(Number(new URL(rig.server.url).port), '127.0.0.1').on('error', () => {});
    await once(unused, 'connect');
    await rig.call('healthz');
    const drained = rig.server.drain();
    expect(await rig.begin('GET', 'readyz').status).toBe(0);
    rig.engine.resume();
    for (const answer of answers) expect(await (await answer).text()).toBe(keys.id);
    await drained;
  });

  it('ends at its time limit', async () => {
    const rig = await Rig.start({ drainSeconds: 0 });
    rig.engine.hold();
    const outcome = rig.post(await rig.join()).catch(() => 'cut');
    await rig.until('sotto_jobs_running', 1);
    await rig.server.drain();
    expect(await outcome).toBe('cut');
  });
});
