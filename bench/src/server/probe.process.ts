import type { Question, Usage } from './server-process';

// Loaded before a measured program, which it otherwise leaves alone. Worker threads have no `send`.
if (process.send) {
  process.on('message', (question: Question) => {
    if (question === 'collect') globalThis.gc?.();
    const { rss, heapUsed, external } = process.memoryUsage();
    const { userCPUTime, systemCPUTime, maxRSS } = process.resourceUsage();
    process.send?.({
      resident: rss,
      peakResident: maxRSS * 1024,
      heap: heapUsed + external,
      cpuMs: (userCPUTime + systemCPUTime) / 1000,
    } satisfies Usage);
  });
  process.on('disconnect', () => process.exit(1));
}
