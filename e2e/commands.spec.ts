import { execFileSync } from 'node:child_process';
import { expect, test } from './rig/test.ts';

test('each model of commands can be chosen, and hears its commands', async ({ sotto, page, relay }) => {
  const speech = execFileSync('espeak-ng', [
    '-v',
    'en-us',
    '-s',
    '150',
    '-g',
    '50',
    '--stdout',
    'seven left',
  ]);
  await sotto.open(relay.url);
  for (const label of ['commands-fig7', 'commands-fig8', 'commands-fig9']) {
    await page.getByRole('combobox', { name: 'Model' }).selectOption({ label });
    await expect(sotto.status('Ready')).toBeVisible();
    await sotto.addFiles({ [`${label}.wav`]: speech });
    await sotto.button('Transcribe').click();
    await expect(page.getByRole('listitem').filter({ hasText: label })).toContainText('Done');
    // A fresh key's noise can tip one of the two under its threshold.
    await expect.poll(() => sotto.transcript()).toMatch(/^(seven left|seven|left)$/);
    expect(relay.blocks.length).toBeGreaterThan(0);
    relay.log.length = 0;
  }
});
