import { join } from 'node:path';
import type { Config } from '../config';
import { folderStorage } from './folder';
import { openS3 } from './s3';
import type { Storage } from './storage';

export { folderStorage } from './folder';
export { isStorageKey, type Storage } from './storage';

type Settings = Pick<
  Config,
  'DATA_DIR' | 'S3_URL' | 'S3_ACCESS_KEY_ID' | 'S3_SECRET_ACCESS_KEY' | 'S3_REGION'
>;

/** The bucket in `S3_URL`, once it has answered; without that setting, a folder in the data folder. */
export async function openStorage(config: Settings): Promise<Storage> {
  const { S3_URL, S3_ACCESS_KEY_ID = '', S3_SECRET_ACCESS_KEY = '', S3_REGION, DATA_DIR } = config;
  if (!S3_URL) return folderStorage(join(DATA_DIR, 'files'));
  return openS3(new URL(S3_URL), {
    accessKeyId: S3_ACCESS_KEY_ID,
    secretAccessKey: S3_SECRET_ACCESS_KEY,
    region: S3_REGION,
  });
}
