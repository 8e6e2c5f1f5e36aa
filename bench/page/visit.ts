import { readFileSync } from 'node:fs';
import { type Browser, chromium } from '@playwright/test';
import { SottoPage } from '../../e2e/rig/sotto-page.ts';
import { chromiumPath, QUIET_CHROMIUM } from '../../scripts/ensure-browser.ts';
import { probe, type Timeline } from './probe.ts';

/** A first visit, in a browser of its own. */
export class Visit {
  readonly sotto: SottoPage;
  readonly #browser: Browser;

  private constructor(browser: Browser, sotto: SottoPage) {
    this.#browser = browser;
    this.sotto = sotto;
  }

  static async begin(url: string, args: string[]): Promise<Visit> {
    const browser = await chromium.launch({
      executablePath: chromiumPath(),
      args: [...QUIET_CHROMIUM, ...args],
    });
    const page = await browser.newPage({ permissions: ['microphone'] });
    page.setDefaultTimeout(0);
    await page.addInitScript(probe);
    await page.goto(url, { waitUntil: 'commit' });
    return new Visit(browser, new SottoPage(page));
  }

  /** The timeline, once this moment is in it. */
  async reached(moment: keyof Timeline): Promise<Timeline> {
    await this.sotto.page.waitForFunction((name) => globalThis.timeline?.[name], moment, { polling: 50 });
    return this.sotto.page.evaluate(() => timeline);
  }

  /** Of the process that runs the page and its workers. Memory is read from Linux's /proc. */
  async usage(): Promise<{ cpuMs: number; peakMegabytes: number; megabytes: number }> {
    const session = await this.#browser.newBrowserCDPSession();
    const { processInfo } = await session.send('SystemInfo.getProcessInfo');
    const [{ id, cpuTime }] = processInfo
      .filter(({ type }) => type === 'renderer')
      .sort((a, b) => b.cpuTime - a.cpuTime);
    const status = process.platform === 'linux' ? readFileSync(`/proc/${id}/status`, 'utf8') : '';
    const megabytes = (field: string): number =>
      (Number(new RegExp(`${field}:\\s*(\\d+)`).exec(status)?.[1]) * 1024) / 1e6;
    // Mapped files are Chromium's own code, which every tab shares.
    return {
      cpuMs: 1000 * cpuTime,
      peakMegabytes: megabytes('VmHWM') - megabytes('RssFile'),
      megabytes: megabytes('VmRSS') - megabytes('RssFile'),
    };
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.#browser.close();
  }
}
