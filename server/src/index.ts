export { readConfig, type Config } from './base/config';
export { StartError } from './base/start-error';
export { startServer, type RunningServer } from './start';
