import type { Benchmark } from '../benchmark';
import { federation } from './federation';
import { landers } from './landers';
import { lighthouse } from './lighthouse';
import { switching } from './switching';

export const browserBenchmarks: Benchmark[] = [federation, landers, lighthouse, switching];
