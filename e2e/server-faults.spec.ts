import { Link, UNLIMITED } from './rig/link.ts';
import { isBlock } from './rig/relay.ts';
import { expect, expectSampleWords, test } from './rig/test.ts';

test('a server that dies and restarts loses no words', async ({ sotto, relay, server }) => {
  await sotto.open(relay.url);
  await server.kill();
  await sotto.button('Record').click();
  await expect(sotto.notice('The server is not answering')).toContainText('Your audio is kept');
  await sotto.recorded(4, 'Stop');
  await expect(sotto.status('Finishing')).toBeVisible();
  await server.start();
  await expect(sotto.notice('The server restarted')).toContainText('No words are lost');
  await sotto.finished();
  expectSampleWords(await sotto.transcript(), 12);
  await sotto.expectWhole(4);
});

test('a busy server is waited for, and the wait can be cancelled', async ({ sotto, page, relay }) => {
  let busy = true;
  const refusal = {
    status: 503,
    headers: { 'retry-after': '1', 'content-type': 'application/json' },
    body: JSON.stringify({ code: 'busy', message: 'Full.' }),
  };
  relay.meddle = (sent, forward) => (busy && isBlock(sent) ? refusal : forward());
  await sotto.open(relay.url);
  await sotto.button('Record').click();
  await expect(sotto.notice('The server is busy')).toContainText('Keep this page open');
  await sotto.button('Stop').click();
  await sotto.button('Cancel').click();
  await sotto.button('Discard').click();
  await sotto.finished();

  await sotto.button('Record').click();
  await sotto.recorded(3, 'Stop');
  busy = false;
  await sotto.finished();
  expectSampleWords(await sotto.transcript(), 10);
  await sotto.expectWhole(3);
  await expect(page.getByRole('alert')).toBeHidden();
});

test('a slow link shows the download’s progress, and says when it cannot keep up', async ({
  sotto,
  page,
  relay,
}) => {
  const link = await new Link(relay.port, { ...UNLIMITED, downMbits: 8 }).start();
  await page.goto(link.url);
  await expect(page.getByRole('progressbar', { name: 'Model download' })).toBeVisible();
  link.speed = UNLIMITED;
  await expect(sotto.status('Ready')).toBeVisible();
  link.speed = { ...UNLIMITED, upMbits: 0.25 };
  await sotto.button('Record').click();
  await expect(sotto.notice('too slow to keep up')).toContainText('Nothing is lost');
  await sotto.button('Stop').click();
  link.speed = UNLIMITED;
  await sotto.finished();
  expectSampleWords(await sotto.transcript(), 12);
  link.close();
});

test('a damaged model is refused, and the recording is finished on the next try', async ({
  sotto,
  page,
  relay,
}) => {
  const spoken = Promise.withResolvers<void>();
  relay.meddle = async ({ url }, forward) => {
    const answer = await forward();
    if (!url.endsWith('/language.bin')) return answer;
    await spoken.promise;
    return { status: 200, headers: {}, body: 'Not a language model.' };
  };
  await page.goto(relay.url);
  await sotto.button('Record').click();
  await sotto.recorded(3);
  spoken.resolve();
  await expect(sotto.notice('The model is damaged')).toContainText('is kept');
  await expect(sotto.button('Record')).toBeVisible();

  relay.meddle = (_, forward) => forward();
  await sotto.button('Try again').click();
  await sotto.finished();
  expectSampleWords(await sotto.transcript(), 10);
  await sotto.expectWhole(3);
  await expect(page.getByRole('alert')).toBeHidden();
});

test('a server that comes back with another model finishes the recording, with no reload', async ({
  sotto,
  relay,
}) => {
  await sotto.open(relay.url);
  const refusal = { status: 404, headers: {}, body: JSON.stringify({ code: 'model-missing', message: '' }) };
  const spoken = Promise.withResolvers<void>();
  // It refuses the page's client until the page has asked its host for the models again.
  const loadCount = relay.log.length;
  relay.meddle = async (sent, forward) => {
    if (!isBlock(sent) || relay.log.slice(loadCount).some(({ url }) => url === '/sotto.json'))
      return forward();
    await spoken.promise;
    return refusal;
  };
  await sotto.button('Record').click();
  await sotto.recorded(3, 'Stop');
  spoken.resolve();
  await expect(sotto.notice('does not have this model')).toContainText('is kept');

  // Other work puts the failure's message away, but not the way to finish.
  await sotto.transcribeSample();
  await sotto.page.getByRole('tab', { name: 'Dictate' }).click();
  await sotto.notice('not finished').getByRole('button', { name: 'Try again' }).click();
  await sotto.finished();
  expectSampleWords(await sotto.transcript(), 10);
  await sotto.expectWhole(3);
});

test('a recording that is sent again goes before the one that followed it', async ({ sotto, relay }) => {
  const resumed = Promise.withResolvers<void>();
  relay.meddle = async (sent, forward) => {
    if (sent !== relay.blocks[0]) return forward();
    await resumed.promise;
    return { status: 200, headers: {}, body: 'Not a reply.' };
  };
  await sotto.open(relay.url);
  await sotto.button('Record').click();
  await sotto.recorded(3, 'Pause');
  await sotto.button('Resume').click();
  await sotto.recorded(4);
  resumed.resolve();
  await sotto.recorded(7, 'Stop');
  await sotto.finished();
  const later = await sotto.transcript();
  const { words } = JSON.parse(await sotto.save('JSON'));
  expect(words[0].start).toBeGreaterThanOrEqual(3);

  await sotto.button('Try again').click();
  await expect.poll(() => sotto.transcript()).not.toBe(later);
  await sotto.finished();
  const text = await sotto.transcript();
  expect([text.length > later.length, text.endsWith(later)]).toEqual([true, true]);
  await sotto.expectWhole(7);
});

test('a ruined block is a gap with its times, on the page and in every format', async ({ sotto, relay }) => {
  relay.meddle = async (sent, forward) => {
    const answer = await forward();
    // Zeros are valid residues, so the reply is well formed, but decrypts to noise.
    if (sent === relay.blocks[2]) (answer.body as Buffer).fill(0, 1000, 2000);
    return answer;
  };
  await sotto.open(relay.url);
  await sotto.transcribeSample();
  await expect(sotto.notice('could not be read')).toBeVisible();
  await expect(sotto.panel.locator('.marks .gap')).toHaveCount(1);
  const mark = (await sotto.panel.locator('.marks .gap').textContent()) ?? '';

  const { gaps, words } = JSON.parse(await sotto.save('JSON'));
  const [{ start, end }] = gaps;
  expect(mark).toBe(`[gap ${start.toFixed(1)}-${end.toFixed(1)} s]`);
  expect(
    words.filter((word: { start: number; end: number }) => word.end > start && word.start < end),
  ).toEqual([]);
  for (const format of ['TXT', 'SRT', 'VTT'] as const) expect(await sotto.save(format)).toContain(mark);
});
