import { cp, mkdir, mkdtemp, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { buildOneApp } from '@kindling/tooling/one-app';
import { ROOT } from '@kindling/tooling/workspace';
import { progress } from '../benchmark';
import { withDemo } from './demo';

/** Runs a copy of the built server, whose front end is one ordinary app. */
export async function withOneApp<T>(work: (origin: string) => Promise<T>): Promise<T> {
  // Inside the checkout, where the server finds its libraries.
  await mkdir(join(ROOT, '.cache'), { recursive: true });
  const folder = await mkdtemp(join(ROOT, '.cache/one-app-'));
  try {
    progress('Building the source as one app');
    await cp(join(ROOT, 'dist'), folder, { recursive: true });
    await buildOneApp(join(folder, 'releases'));
    return await withDemo(work, join(folder, 'kindling.js'));
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
