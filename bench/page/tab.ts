import { readFileSync } from 'node:fs';
import { type Browser, launch, type Page } from 'puppeteer-core';
import { chromiumPath, QUIET_CHROMIUM } from '../../scripts/ensure-browser.ts';
import { pageProcess } from './page-process.ts';

/**
 * A first visit whose memory is measured. Playwright always keeps the debugger's network log, which holds a copy
 * of every request and reply inside the page's process. Puppeteer can leave it off, as it is for a user.
 */
export class Tab {
  readonly page: Page;
  readonly #browser: Browser;
  #sampling?: NodeJS.Timeout;
  #peakMegabytes = 0;

  private constructor(browser: Browser, page: Page) {
    this.#browser = browser;
    this.page = page;
  }

  /** Resolves when the page is ready. */
  static async open(url: string, args: string[], hasNetworkLog: boolean): Promise<Tab> {
    const browser = await launch({
      executablePath: chromiumPath(),
      args: [...QUIET_CHROMIUM, ...args, '--no-sandbox', '--use-fake-ui-for-media-stream'],
      defaultViewport: { width: 1280, height: 720 },
      networkEnabled: hasNetworkLog,
      protocolTimeout: 0,
    });
    const tab = new Tab(browser, await browser.newPage());
    tab.page.setDefaultTimeout(0);
    await tab.page.goto(url);
    await tab.shows('.connection', 'Ready');
    const { id } = await tab.#process();
    // Chromium resets the kernel's record of the peak now and then, so it is read often.
    tab.#sampling = setInterval(() => tab.#sample(id), 50);
    return tab;
  }

  press(name: string): Promise<void> {
    return this.page.locator(`button::-p-text(${name})`).click();
  }

  /** Waits for an element's text to match. */
  async shows(selector: string, pattern: string): Promise<void> {
    await this.page.waitForFunction(
      (where, what) => new RegExp(what).test(document.querySelector(where)?.textContent ?? ''),
      { polling: 100 },
      selector,
      pattern,
    );
  }

  /** The content of the file that a Save button of the open tab makes. */
  saved(format: string): Promise<string> {
    return this.page.$eval(
      `[role=tabpanel]:not([hidden]) [aria-label="Save as ${format}"]`,
      (button) =>
        new Promise<string>((resolve) => {
          URL.createObjectURL = (blob): string => {
            resolve((blob as Blob).text());
            return '';
          };
          HTMLAnchorElement.prototype.click = (): void => {};
          (button as HTMLElement).click();
        }),
    );
  }

  /** The processor time that an action takes of the page's main thread, up to the next frame. */
  async busyMs(action: () => Promise<void>): Promise<number> {
    const session = await this.page.createCDPSession();
    await session.send('Performance.enable', { timeDomain: 'threadTicks' });
    const seconds = async (): Promise<number> => {
      await this.page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn))));
      const { metrics } = await session.send('Performance.getMetrics');
      return Number(metrics.find(({ name }) => name === 'TaskDuration')?.value);
    };
    const before = await seconds();
    await action();
    return 1000 * ((await seconds()) - before);
  }

  /** Of the page's process, since it began. */
  async usage(): Promise<{ cpuMs: number; peakMegabytes: number }> {
    const { id, cpuTime } = await this.#process();
    this.#sample(id);
    return { cpuMs: 1000 * cpuTime, peakMegabytes: this.#peakMegabytes };
  }

  [Symbol.asyncDispose](): Promise<void> {
    clearInterval(this.#sampling);
    return this.#browser.close();
  }

  async #process(): Promise<{ id: number; cpuTime: number }> {
    const session = await this.#browser.target().createCDPSession();
    return pageProcess(await session.send('SystemInfo.getProcessInfo'));
  }

  /** From Linux's /proc. Mapped files are left out: they are Chromium's own code, which every tab shares. */
  #sample(id: number): void {
    const status = readFileSync(`/proc/${id}/status`, 'utf8');
    const kibibytes = (field: string): number => Number(new RegExp(`${field}:\\s*(\\d+)`).exec(status)?.[1]);
    const megabytes = ((kibibytes('VmHWM') - kibibytes('RssFile')) * 1024) / 1e6;
    this.#peakMegabytes = Math.max(this.#peakMegabytes, megabytes);
  }
}
