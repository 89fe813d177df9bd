export * from './boot';
export * from './manifest';
export * from './paths';
export * from './release';
