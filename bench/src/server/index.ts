import type { Benchmark } from '../benchmark';
import { requestsBenchmark } from './requests';
import { searchBenchmark } from './search';
import { streamsBenchmark } from './streams';

export const serverBenchmarks: Benchmark[] = [searchBenchmark, requestsBenchmark, streamsBenchmark];
