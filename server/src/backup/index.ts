export { backUp } from './back-up';
export { inspectBackup, type Contents } from './contents';
export { BackupError } from './format';
export { restore, type Restored } from './restore';
