import type { Page } from '@playwright/test';
import { expectAccessible } from './rig/accessibility.ts';
import { expect, test } from './rig/test.ts';

/** On a desktop in the light, and on a small phone in the dark. */
async function audit(page: Page): Promise<void> {
  await expectAccessible(page, 320, 'dark');
  await expectAccessible(page, 1280, 'light');
}

test('works by keyboard, fits a phone, and axe finds nothing in light or dark', async ({
  sotto,
  page,
  relay,
}) => {
  await sotto.open(relay.url);
  await audit(page);

  await page.getByRole('tab', { name: 'Dictate' }).press('Tab');
  await expect(sotto.button('Record')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(sotto.words.first()).toBeAttached();
  await expect(sotto.button('Stop')).toBeFocused();
  await audit(page);
  await sotto.button('Stop').press('Space');
  await sotto.finished();

  await sotto.button('Clear').press('Enter');
  await expect(sotto.button('Keep')).toBeFocused();
  await audit(page);
  await page.keyboard.press('Escape');

  await page.getByRole('tab', { name: 'Dictate' }).press('ArrowRight');
  await sotto.transcribeSample();
  await sotto.addFiles({ [`${'a-very-long-name-'.repeat(5)}.wav`]: Buffer.alloc(0) });
  await sotto.button('sample.mp3').press('Enter');
  await sotto.words.nth(2).click();
  await audit(page);
});
