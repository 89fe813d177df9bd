export * from './cached';
export * from './columns';
export * from './database';
export * from './gathered';
export * from './prepared';
export * from './whole-row';
