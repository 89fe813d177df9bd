import { generateVAPIDKeys, type VapidKeys } from 'web-push';
import type { Db } from '../base/database';
import { secretNamed } from '../tokens/secrets';

/** The pair by which push services know this server. Every subscription is bound to it. */
export async function vapidKeys(db: Db): Promise<VapidKeys> {
  return JSON.parse(await secretNamed(db, 'vapid', () => JSON.stringify(generateVAPIDKeys()))) as VapidKeys;
}
