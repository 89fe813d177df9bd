import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

// Adds up the reports that Jest and Playwright leave in the folder named by `TEST_RESULTS`.
const [folder = '.'] = process.argv.slice(2);
const total = { passed: 0, failed: 0, skipped: 0 };
for (const file of readdirSync(folder)) {
  const report = JSON.parse(readFileSync(join(folder, file), 'utf8'));
  total.passed += report.numPassedTests ?? report.stats.expected;
  total.failed += report.numFailedTests ?? report.stats.unexpected;
  total.skipped += report.numPendingTests ?? report.stats.skipped;
}
console.log(`${total.passed} passed, ${total.failed} failed, ${total.skipped} skipped`);
