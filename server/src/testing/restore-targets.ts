import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll } from '@jest/globals';
import { readConfig, type Config } from '../base/config';
import { createPostgresDatabase } from './database';

interface RestoreTargets {
  folder(): Promise<string>;
  /** The settings of an installation without anything in it: on PostgreSQL if there is one. */
  empty(env?: Record<string, string>): Promise<Config>;
}

/** What it makes is removed when the test file ends. */
export function restoreTargets(): RestoreTargets {
  const removals: (() => Promise<void> | undefined)[] = [];
  afterAll(() => Promise.all(removals.map(async (remove) => remove())));

  async function folder(): Promise<string> {
    const path = await mkdtemp(join(tmpdir(), 'kindling-test-'));
    removals.push(() => rm(path, { recursive: true }));
    return path;
  }

  return {
    folder,
    async empty(env) {
      const database = await createPostgresDatabase();
      removals.push(() => database?.drop());
      return readConfig({ DATA_DIR: await folder(), DATABASE_URL: database?.url, ...env });
    },
  };
}
