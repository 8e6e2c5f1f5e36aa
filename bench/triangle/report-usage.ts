// Loaded into every process of a run, to print what it used.
process.on('exit', () => {
  const { maxRSS, userCPUTime, systemCPUTime } = process.resourceUsage();
  const cpuSeconds = (userCPUTime + systemCPUTime) / 1e6;
  console.error(`${process.argv[3]}: peak ${Math.round(maxRSS / 1024)} MiB, ${cpuSeconds.toFixed(1)} CPU-s`);
});
