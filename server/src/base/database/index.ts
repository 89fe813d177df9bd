export * from './cached';
export * from './columns';
export * from './database';
export * from './prepared';
