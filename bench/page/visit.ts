import { type Browser, chromium } from '@playwright/test';
import { SottoPage } from '../../e2e/rig/sotto-page.ts';
import { chromiumPath, QUIET_CHROMIUM } from '../../scripts/ensure-browser.ts';
import { pageProcess } from './page-process.ts';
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

  async cpuMs(): Promise<number> {
    const session = await this.#browser.newBrowserCDPSession();
    return 1000 * pageProcess(await session.send('SystemInfo.getProcessInfo')).cpuTime;
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.#browser.close();
  }
}
