import { step } from '@kindling/tooling/workspace';
import type { Row } from './benchmark';
import { browserBenchmarks } from './browser';
import { serverBenchmarks } from './server';
import { machine, tableOf } from './table';

const benchmarks = [...browserBenchmarks, ...serverBenchmarks];
const known = benchmarks.map(({ name }) => name);
const asked = process.argv.slice(2);

const unknown = asked.filter((name) => !known.includes(name));
if (unknown.length > 0) {
  console.error(`There is no benchmark ${unknown.join(' or ')}. Choose from: ${known.join(', ')}.`);
  process.exit(1);
}

const rows: Row[] = [];
for (const benchmark of benchmarks.filter(({ name }) => asked.length === 0 || asked.includes(name))) {
  try {
    await step(benchmark.name, async () => rows.push(...(await benchmark.run())));
  } catch (error) {
    // A missed target is a result. A benchmark that could not run is a failure, which must not cost the others.
    console.error(error);
    rows.push({ measure: benchmark.name, ours: 'did not run', target: '', met: false });
    process.exitCode = 1;
  }
}
console.log(`\n${tableOf(rows)}\n\n${machine()}`);
