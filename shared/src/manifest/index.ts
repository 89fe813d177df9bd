export * from './boot';
export * from './installing';
export * from './manifest';
export * from './office';
export * from './paths';
export * from './release';
