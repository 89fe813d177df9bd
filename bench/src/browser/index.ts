import type { Benchmark } from '../benchmark';

export const browserBenchmarks: Benchmark[] = [];
