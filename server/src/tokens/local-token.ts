import type { Services } from '../base/services';
import { readConnection, writeConnection } from './connection';
import { createToken, findToken } from './tokens';

export const LOCAL_TOKEN_NAME = 'local';

/** Leaves the server's address and an owner's token in the data folder, for the command on this machine. */
export async function leaveLocalToken(services: Services, url: string): Promise<void> {
  const { DATA_DIR } = services.config;
  const left = (await readConnection(DATA_DIR))?.token;
  const stillValid = left !== undefined && (await findToken(services.db, left));
  const token = stillValid
    ? left
    : (await createToken(services, { name: LOCAL_TOKEN_NAME, packages: null })).secret;
  await writeConnection(DATA_DIR, { url, token });
}
