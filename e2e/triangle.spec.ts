import type { Locator, Page } from '@playwright/test';
import { expectAccessible } from './rig/accessibility.ts';
import { expect, test } from './rig/test.ts';

const press = (page: Page, name: string): Promise<void> => page.getByRole('button', { name }).click();
const knows = (page: Page, party: string): Locator => page.getByRole('region', { name: `${party} knows` });

async function finishUnder(page: Page, protocol: string): Promise<void> {
  await page.getByRole('radio', { name: protocol }).check();
  await press(page, 'To the end');
}

// The `sotto` fixture fails a test on any uncaught error or breach of the content security policy.
test.beforeEach(async ({ page, relay, sotto: _ }) => {
  await page.goto(new URL('triangle.html', relay.url).href);
});

test("the patent's example leaks as published, and not under the default", async ({ page }) => {
  await expect(knows(page, 'Bank')).toContainText('age = 16');
  await expect(page.getByText('Leak:')).toHaveCount(0);
  await press(page, 'Next');
  await expect(page.getByRole('list', { name: 'Messages' })).toContainText('Model party to collaborator');
  await expect(knows(page, 'Model party')).not.toContainText('result');

  for (const protocol of ['with ratios', 'with a polynomial']) {
    await finishUnder(page, protocol);
    await expect(knows(page, 'Collaborator')).toContainText('weighted inputs: 96');
    await expect(knows(page, 'Bank')).toContainText('A weight of age is 6,');
    await expect(knows(page, 'Model party')).toContainText('The result: 0');
  }
  await finishUnder(page, 'default');
  await expect(knows(page, 'Model party')).toContainText('The result: 0');
  await expect(page.getByText('Leak:')).toHaveCount(0);
  await press(page, 'Back');
  await expect(knows(page, 'Model party')).not.toContainText('The result');
});

test('a typed formula is fitted, plotted and run, with no request', async ({ page }) => {
  await page.getByRole('textbox', { name: 'formula' }).fill('sin(a) * b');
  const requests: string[] = [];
  page.on('request', (request) => requests.push(request.url()));
  const b = page.getByRole('group', { name: 'b', exact: true });
  await page.getByRole('group', { name: 'a', exact: true }).getByLabel('Value').fill('1.5');
  await b.getByLabel('Held by').selectOption('Shop');
  await b.getByLabel('Value').press('Enter');

  await expect(page.getByRole('figure')).toContainText(/off by at most 0\.\d+%/);
  await page.getByLabel('Plot along').selectOption('b');
  await expect(page.getByRole('img', { name: 'along b' })).toBeVisible();
  await finishUnder(page, 'default');
  await expect(knows(page, 'Shop')).toContainText('b = 5');
  const result = await knows(page, 'Model party').getByText('The result').innerText();
  expect(Number(result.split(': ')[1])).toBeCloseTo(Math.sin(1.5) * 5, 1);
  expect(requests).toEqual([]);
  await expect(page.locator('html')).toHaveAttribute('translate', 'no');
  await expect(page.locator('input[type=text]:not([spellcheck=false])')).toHaveCount(0);
});

test('a bad formula or value is explained, and no old result stays', async ({ page }) => {
  const formula = page.getByRole('textbox', { name: 'formula' });
  const problem = page.getByRole('alert').first();
  for (const [text, message] of [
    ['3 * age + 1', 'can be inverted'],
    ['age +', 'cannot be read'],
    ['age.constructor', 'not allowed'],
  ]) {
    await formula.fill(text);
    await formula.press('Enter');
    await expect(problem).toContainText(message);
    await expect(knows(page, 'Bank')).toHaveCount(0);
  }
  await press(page, 'Age check');
  await page.getByLabel('Value').fill('41');
  await press(page, 'Fit and run');
  await expect(problem).toContainText('outside its range');
});

test('steps by keyboard, fits a phone, and axe finds nothing in light or dark', async ({ page }) => {
  await press(page, 'Credit score');
  await page.getByRole('radio', { name: 'with ratios' }).press('Tab');
  await page.keyboard.press('Tab');
  for (let step = 0; step < 7; step++) await page.keyboard.press('Enter');
  await expect(page.getByText('Step 6 of 6')).toBeVisible();
  await expect(page.getByRole('button', { name: 'Next' })).toBeFocused();

  for (const width of [320, 1280]) {
    await expectAccessible(page, width, width === 320 ? 'light' : 'dark');
    expect(await page.evaluate(() => document.body.scrollWidth)).toBe(width);
  }
});
