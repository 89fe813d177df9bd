import type { Benchmark } from '../benchmark';

export const serverBenchmarks: Benchmark[] = [];
