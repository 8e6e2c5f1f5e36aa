import { watchDevices } from './rig/devices.ts';
import { expect, expectSampleWords, INSECURE_HOST, test } from './rig/test.ts';

test('permission denied', async ({ sotto, page, relay }) => {
  await page.context().clearPermissions();
  await page.context().grantPermissions([]);
  await page.goto(relay.url);
  await sotto.button('Record').click();
  await expect(sotto.notice('The microphone is blocked')).toContainText('Allow it');
  await expect(sotto.button('Record')).toBeEnabled();
});

test('no microphone, and one that another program holds', async ({ sotto, page, relay }) => {
  await page.goto(relay.url);
  for (const [name, message] of [
    ['NotFoundError', /No microphone was found.*Plug one in/],
    ['NotReadableError', /would not start.*Close other programs/],
  ] as const) {
    await page.evaluate((error) => {
      navigator.mediaDevices.getUserMedia = () => Promise.reject(new DOMException('', error));
    }, name);
    await sotto.button('Record').click();
    await expect(sotto.notice(message)).toBeVisible();
  }
});

test('only silence, and then no frames', async ({ sotto, page, relay }) => {
  await sotto.open(relay.url);
  const devices = await watchDevices(page);
  await devices.evaluate((state) => Object.assign(state, { muted: true }));
  await sotto.button('Record').click();
  await expect(sotto.notice('gives only silence')).toContainText('mute switch');
  await devices.evaluate(({ track }) => Object.assign(track, { enabled: true }));
  await expect(sotto.notice('gives only silence')).toBeHidden();

  await devices.evaluate(({ source }) => {
    source.disconnect();
    source.disconnect = () => {};
  });
  await expect(sotto.notice('No audio is arriving')).toContainText('Press Stop');
  await sotto.button('Stop').click();
  await sotto.finished();
});

test('suspended by the system, and then unplugged', async ({ sotto, page, relay }) => {
  await sotto.open(relay.url);
  const devices = await watchDevices(page);
  await sotto.button('Record').click();
  await sotto.recorded(3);
  await devices.evaluate(({ context }) => context.suspend());
  await sotto.notice('Your system suspended the recording').getByRole('button', { name: 'Continue' }).click();
  await sotto.recorded(4);
  await expect(sotto.notice('suspended')).toBeHidden();

  await devices.evaluate(({ track }) => track.dispatchEvent(new Event('ended')));
  await expect(sotto.notice('The microphone was unplugged')).toContainText('is kept');
  await sotto.finished();
  expectSampleWords(await sotto.transcript(), 10);
  await sotto.expectWhole(4);
});

test('a page that is not on HTTPS', async ({ sotto, page, relay }) => {
  await page.goto(`http://${INSECURE_HOST}:${relay.port}/`);
  await expect(sotto.notice('not on HTTPS')).toContainText('https://');
});

test('a browser without WebAssembly SIMD', async ({ sotto, page, relay }) => {
  await page.addInitScript(() => {
    WebAssembly.validate = () => false;
  });
  await page.goto(relay.url);
  await expect(sotto.notice('This browser is too old')).toContainText('Update it');
});

test('a browser that cannot even parse the page’s code', async ({ page, relay }) => {
  relay.meddle = ({ url }, forward) =>
    url.endsWith('.js')
      ? { status: 200, headers: { 'content-type': 'text/javascript' }, body: '?' }
      : forward();
  await page.goto(relay.url);
  await expect(page.getByText('It needs JavaScript and a current browser')).toBeVisible();
});
