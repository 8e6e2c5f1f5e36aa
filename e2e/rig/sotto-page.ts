import { readFile } from 'node:fs/promises';
import { expect, type Locator, type Page } from '@playwright/test';
import { type Clip, wav } from './sample.ts';

/** The page, in its user's terms. */
export class SottoPage {
  readonly page: Page;
  /** The open tab. */
  readonly panel: Locator;
  /** The text box, where the text can be edited. */
  readonly text: Locator;
  readonly words: Locator;

  constructor(page: Page) {
    this.page = page;
    this.panel = page.getByRole('tabpanel');
    this.text = this.panel.getByRole('textbox', { name: 'Transcript' });
    this.words = this.panel.locator('[data-start]');
  }

  button(name: string): Locator {
    return this.page.getByRole('button', { name, exact: true });
  }

  notice(text: string | RegExp): Locator {
    return this.page.getByRole('alert').filter({ hasText: text });
  }

  status(text: string): Locator {
    return this.page.getByRole('status').filter({ hasText: new RegExp(`^${text}`) });
  }

  async open(url: string): Promise<void> {
    await this.page.goto(url);
    await expect(this.status('Ready')).toBeVisible();
  }

  /** Resolves when the recording is this long. The wait is inside the page, so a press can be exact. */
  async recorded(seconds: number, thenPress?: 'Stop' | 'Pause'): Promise<void> {
    await this.page.waitForFunction(
      ([least, name]) => {
        const [minutes, rest] = (document.querySelector('[role=timer]')?.textContent ?? '0:00').split(':');
        if (60 * Number(minutes) + Number(rest) < least) return false;
        [...document.querySelectorAll('button')].find((button) => button.textContent === name)?.click();
        return true;
      },
      [seconds, thenPress] as const,
      { polling: 10, timeout: 0 },
    );
  }

  /** Records, stops, and waits for the last word. */
  async dictate(seconds: number): Promise<void> {
    await this.button('Record').click();
    await this.recorded(seconds, 'Stop');
    await this.finished();
  }

  async finished(): Promise<void> {
    await expect(this.button('Record')).toBeVisible();
    await expect(this.status('Finishing')).toBeHidden();
  }

  async addFiles(files: Record<string, Clip | Buffer>): Promise<void> {
    await this.page.getByRole('tab', { name: 'Files' }).click();
    await this.panel.locator('input[type=file]').setInputFiles(
      Object.entries(files).map(([name, content]) => ({
        name,
        mimeType: 'application/octet-stream',
        buffer: Buffer.isBuffer(content) ? content : wav(content),
      })),
    );
  }

  async transcribeSample(): Promise<void> {
    await this.button('Try a sample').click();
    await expect(this.status('Done')).toBeVisible();
  }

  async transcript(): Promise<string> {
    return (await this.words.allTextContents()).join(' ');
  }

  /** Fails unless the text covers this much audio with no gap: what shows that none was lost, whatever was heard. */
  async expectWhole(seconds: number): Promise<void> {
    const saved = JSON.parse(await this.save('JSON'));
    expect(saved.gaps).toEqual([]);
    expect(saved.seconds).toBeGreaterThanOrEqual(seconds);
  }

  async save(format: 'TXT' | 'SRT' | 'VTT' | 'JSON'): Promise<string> {
    const download = this.page.waitForEvent('download');
    await this.button(`Save as ${format}`).click();
    return readFile(await (await download).path(), 'utf8');
  }
}
