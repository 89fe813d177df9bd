export { readConfig, SHARED_SETTINGS, type Config } from './base/config';
export { StartError } from './base/start-error';
export { startServer, type RunningServer } from './start';
