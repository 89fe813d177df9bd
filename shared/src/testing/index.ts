export * from './fake-api';
export * from './offers';
export * from './office';
export * from './render';
export * from './samples';
