import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { cp, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { releaseIdOf } from '@kindling/tooling/release-id';
import { expect } from '@playwright/test';
import { copyCheckout, npm } from '../fixtures/checkout';
import { ROOT } from '../fixtures/program';
import { PROBE, type Variant } from './variants';

const BUILDS = join(ROOT, '.cache/variants');
const PROBE_SOURCE = join(ROOT, 'e2e/releases', PROBE);

/** A second checkout, with the probe among its packages, in which releases are made. */
export class Workshop {
  private copy: Promise<string> | undefined;

  checkout(): Promise<string> {
    return (this.copy ??= copyCheckout().then(async (copy) => {
      await cp(PROBE_SOURCE, join(copy, PROBE), { recursive: true });
      return copy;
    }));
  }

  /** Gives the package's folder to `work`, with the variant's edits in place for that long. */
  async edited<T>({ name, edits }: Variant, work: (folder: string) => Promise<T>): Promise<T> {
    const checkout = await this.checkout();
    const originals: [string, string][] = [];
    try {
      for (const [path, from, to] of edits) {
        const file = join(checkout, path);
        const source = await readFile(file, 'utf8');
        expect(source, path).toContain(from);
        originals.unshift([file, source]);
        await writeFile(file, source.replace(from, to));
      }
      return await work(join(checkout, name));
    } finally {
      for (const [file, source] of originals) await writeFile(file, source);
    }
  }

  /** The folder of a variant's build, which later runs use again until one of its inputs changes. */
  async build(variant: Variant): Promise<string> {
    const id = releaseIdOf(variant.name === PROBE ? PROBE_SOURCE : join(ROOT, variant.name));
    const output = join(
      BUILDS,
      createHash('sha256')
        .update(JSON.stringify([id, variant]))
        .digest('hex'),
    );
    if (existsSync(output)) return output;

    const draft = `${output}-${process.pid}`;
    await this.edited(variant, (folder) => npm(folder, ['run', 'build', '--', draft]));
    // Another worker may have been quicker.
    await rename(draft, output).catch(() => rm(draft, { recursive: true }));
    return output;
  }

  async dispose(): Promise<void> {
    if (this.copy) await rm(await this.copy, { recursive: true, force: true });
  }
}
