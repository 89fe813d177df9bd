export * from './fake-api';
export * from './render';
export * from './samples';
