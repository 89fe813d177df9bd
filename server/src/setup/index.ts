import { assemble } from '../assemble';
import { systemClock } from '../base/clock';
import { createLog } from '../base/log';
import { openDatabase, prepareDataDir, type StartOptions } from '../start';
import { findExisting, makeFirstRecords, type Existing, type FirstRecords, type Made } from './first-records';
import { bindSecretKey, checkSecretKey } from './secret-key';

export { StaffRefusal } from '../base/refusal';
export type { Existing, FirstRecords, Made } from './first-records';
export { makeSecretKey } from './secret-key';

export interface Installation {
  existing: Existing;
  /** Binds the database to the secret key as well, so save that first. */
  complete(records: FirstRecords): Promise<Made>;
}

/** Opens the database as a server does, but takes no port and runs no job. */
export async function withInstallation<T>(
  options: Pick<StartOptions, 'config' | 'migrations' | 'pages'>,
  work: (installation: Installation) => Promise<T>,
): Promise<T> {
  const { config, pages } = options;
  const log = createLog('error');
  await prepareDataDir(config);
  const database = await openDatabase(options, log);
  try {
    await checkSecretKey(database.db, config);
    const parts = { config, clock: systemClock, log, database, pages };
    const app = await assemble({ ...parts, extension: undefined, origin: '', background: false });
    try {
      return await work({
        existing: await findExisting(app.services),
        async complete(records) {
          await bindSecretKey(database.db, config);
          return makeFirstRecords(app.services, records);
        },
      });
    } finally {
      await app.close();
    }
  } finally {
    await database.close();
  }
}
