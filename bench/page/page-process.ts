interface Process {
  type: string;
  id: number;
  /** In seconds. */
  cpuTime: number;
}

/** Of Chromium's processes, the one that runs the page and its workers: by then, the busiest renderer. */
export const pageProcess = ({ processInfo }: { processInfo: Process[] }): Process =>
  processInfo.filter(({ type }) => type === 'renderer').sort((a, b) => b.cpuTime - a.cpuTime)[0];
