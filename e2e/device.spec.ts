import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { keyBytes, presetNamed } from '../packages/he-codec/src/index.ts';
import type { Relay } from './rig/relay.ts';
import { Server } from './rig/server.ts';
import { SottoPage } from './rig/sotto-page.ts';
import { expect, expectSampleWords, test } from './rig/test.ts';

/** What a visit cost, and the keys by which the server knew it. */
function takeVisit({ log }: Relay): { keys?: string; uploads: number; modelFiles: number } {
  const visit = log.splice(0);
  return {
    keys: visit.find(({ url }) => url.includes('/keys/'))?.url,
    uploads: visit.filter(({ method }) => method === 'PUT').length,
    modelFiles: visit.filter(({ url }) => url.includes('/files/')).length,
  };
}

/** Leaves the store as a release with another model left it, whose keys may be of no use to this one. */
async function moveKeysToRetiredModel(evaluationBytes?: number): Promise<void> {
  const done = <T>(request: IDBRequest<T>): Promise<T> =>
    new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
  const database = await done(indexedDB.open('sotto'));
  const store = database.transaction('settings', 'readwrite').objectStore('settings');
  const [name] = (await done(store.getAllKeys())).map(String).filter((key) => key.startsWith('keys '));
  const keys = await done(store.get(name));
  if (evaluationBytes) keys.evaluation = new Uint8Array(evaluationBytes);
  await done(store.put(keys, name.slice(0, -64) + '0'.repeat(64)));
  await done(store.delete(name));
  database.close();
}

test('keys are fresh unless remembered, the model is cached, and Forget erases it all', async ({
  sotto,
  page,
  relay,
}) => {
  const words = page.getByRole('textbox', { name: 'Your words' });
  const remember = page.getByRole('checkbox', { name: 'Remember on this device' });
  await sotto.open(relay.url);
  const first = takeVisit(relay);
  expect(first.modelFiles).toBeGreaterThan(0);
  await page.locator('.settings input[type=file]').setInputFiles({
    name: 'words.csv',
    mimeType: 'text/csv',
    buffer: Buffer.from('Zoë;MACHINE\r\n', 'latin1'),
  });
  await sotto.notice('Line 1 is not UTF-8').getByRole('button', { name: 'Western European' }).click();
  await expect(page.getByText('2 entries')).toBeVisible();

  await sotto.open(relay.url);
  const second = takeVisit(relay);
  expect(second).toMatchObject({ uploads: 1, modelFiles: 0 });
  expect(second.keys).not.toBe(first.keys);
  await expect(words).toHaveValue('Zoë\nMACHINE');
  await remember.click();
  await expect(remember).toBeChecked();

  await sotto.open(relay.url);
  expect(takeVisit(relay)).toMatchObject({ uploads: 0, keys: second.keys });
  await page.evaluate(moveKeysToRetiredModel, undefined);
  await sotto.open(relay.url);
  expect(takeVisit(relay)).toMatchObject({ uploads: 0, keys: second.keys });
  await expect(remember).toBeChecked();
  await sotto.transcribeSample();
  expect(await sotto.transcript()).toContain('MACHINE');

  await sotto.button('Forget').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Forget' }).click();
  await expect(sotto.status('Erased')).toBeVisible();
  expect(await page.evaluate(() => caches.keys())).toEqual([]);
  relay.log.length = 0;
  await sotto.open(relay.url);
  const last = takeVisit(relay);
  expect(last).toMatchObject({ uploads: 1, modelFiles: first.modelFiles });
  expect(last.keys).not.toBe(second.keys);
  await expect(words).toHaveValue('');
  await expect(remember).not.toBeChecked();
});

test('a secret remembered for another preset gets new evaluation keys, once', async ({
  sotto,
  page,
  relay,
}) => {
  const remember = page.getByRole('checkbox', { name: 'Remember on this device' });
  await sotto.open(relay.url);
  await remember.click();
  await expect(remember).toBeChecked();
  const { plan } = JSON.parse(
    await readFile(join(import.meta.dirname, '../models/bundles/dictation/bundle.json'), 'utf8'),
  );
  const other = presetNamed(plan.preset === 'ckks-8192' ? 'ckks-8192-paired' : 'ckks-8192');
  await page.evaluate(moveKeysToRetiredModel, keyBytes(other));
  for (const uploads of [1, 0]) {
    relay.log.length = 0;
    await sotto.open(relay.url);
    expect(takeVisit(relay)).toMatchObject({ uploads });
    await expect(remember).toBeChecked();
  }
  await sotto.transcribeSample();
  expect(await sotto.transcript()).toMatch(/machine/i);
});

test('remembered keys that no longer fit give way to fresh ones', async ({ sotto, page, relay }) => {
  const remember = page.getByRole('checkbox', { name: 'Remember on this device' });
  await sotto.open(relay.url);
  await remember.click();
  await expect(remember).toBeChecked();
  await page.evaluate(moveKeysToRetiredModel, 9);
  await page.reload();
  await expect(sotto.notice('saved keys')).toBeVisible();
  await expect(remember).not.toBeChecked();
  await sotto.button('Try again').click();
  await expect(sotto.status('Ready')).toBeVisible();
});

test('works under a sub-path, against a server of another origin, with a choice of models', async ({
  sotto,
  page,
  relay,
}) => {
  await using server = new Server('--origins', new URL(relay.url).origin);
  await server.start();
  const missing = { name: 'withdrawn', hash: '0'.repeat(64) };
  const api = `http://127.0.0.1:${server.port}`;
  relay.meddle = async ({ url }, forward) => {
    if (!url.startsWith('/apps/sotto/')) return { status: 404, headers: {}, body: '' };
    const answer = await forward(url.replace('/apps/sotto', ''));
    if (url.endsWith('sotto.json')) {
      const { models } = JSON.parse(answer.body.toString());
      return {
        status: 200,
        headers: {},
        body: JSON.stringify({ server: api, models: [missing, ...models] }),
      };
    }
    const policy = String(answer.headers['content-security-policy']).replace(
      "connect-src 'self'",
      `$& ${api}`,
    );
    return { ...answer, headers: { ...answer.headers, 'content-security-policy': policy } };
  };
  await page.goto(`${relay.url}apps/sotto/`);
  await expect(sotto.notice('does not have this model')).toBeVisible();
  await page.getByRole('combobox', { name: 'Model' }).selectOption({ index: 1 });
  await sotto.transcribeSample();
  expectSampleWords(await sotto.transcript());
});

test('works where the browser blocks all storage', async ({ playwright, launchOptions, relay }, testInfo) => {
  const profile = testInfo.outputPath('profile');
  const blockSiteData = { profile: { default_content_setting_values: { cookies: 2 } } };
  await mkdir(join(profile, 'Default'), { recursive: true });
  await writeFile(join(profile, 'Default/Preferences'), JSON.stringify(blockSiteData));
  await using context = await playwright.chromium.launchPersistentContext(profile, launchOptions);
  const sotto = new SottoPage(context.pages()[0]);
  await sotto.open(relay.url);
  await expect(sotto.notice('blocking storage')).toBeVisible();
  await sotto.transcribeSample();
  expectSampleWords(await sotto.transcript());
});
