/** What the page showed and when, in milliseconds from its opening. */
export interface Timeline {
  keysReadyMs?: number;
  readyMs?: number;
  firstWordMs?: number;
  captureMs: number;
  stopMs: number;
  finishedMs: number;
  /** Every state of the text, tentative words included. */
  screens: { atMs: number; text: string }[];
  /** The client's own stages for each block, as "What the server sees" gives them. */
  workMs: Record<string, number>;
}

declare global {
  var timeline: Timeline;
}

/** Runs inside the page, before its own code, so that no time includes a trip to Playwright. */
export function probe(): void {
  const timeline: Timeline = { captureMs: 0, stopMs: 0, finishedMs: 0, screens: [], workMs: {} };
  globalThis.timeline = timeline;
  const textOf = (selector: string): string => document.querySelector(selector)?.textContent ?? '';

  const create = AudioContext.prototype.createMediaStreamSource;
  AudioContext.prototype.createMediaStreamSource = function (stream): MediaStreamAudioSourceNode {
    timeline.captureMs = performance.now();
    return create.call(this, stream);
  };
  const onClick = ({ target }: Event): void => {
    if ((target as HTMLElement).textContent === 'Stop')
      Object.assign(timeline, { stopMs: performance.now(), finishedMs: 0 });
  };
  addEventListener('click', onClick, { capture: true });

  new MutationObserver(() => {
    const atMs = performance.now();
    if (document.querySelector('[data-keys=ready]')) timeline.keysReadyMs ??= atMs;
    if (textOf('.connection') === 'Ready') timeline.readyMs ??= atMs;
    if (timeline.stopMs && !textOf('.activity')) timeline.finishedMs ||= atMs;

    const text = [...document.querySelectorAll('#dictate-panel .marks p')]
      .map((line) => line.textContent)
      .join(' ');
    if (text) timeline.firstWordMs ??= atMs;
    if (text !== timeline.screens.at(-1)?.text) timeline.screens.push({ atMs, text });

    const block = /^Block \d+/.exec(textOf('.inspector .section-title p'))?.[0];
    const stages = [...document.querySelectorAll('.stage dl div')].map(({ textContent }) =>
      Number(/^(?:Features|Encrypt|Decrypt|Decode)(\d+) ms/.exec(textContent)?.[1] ?? 0),
    );
    if (block) timeline.workMs[block] = stages.reduce((sum, ms) => sum + ms, 0);
  }).observe(document, {
    subtree: true,
    childList: true,
    characterData: true,
    attributeFilter: ['data-keys'],
  });
}
