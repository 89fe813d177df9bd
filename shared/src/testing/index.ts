export * from './fake-api';
export * from './offers';
export * from './render';
export * from './samples';
