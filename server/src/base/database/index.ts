export * from './cached';
export * from './columns';
export * from './database';
