export * from './address';
export * from './age';
export * from './interests';
export * from './languages';
export * from './limits';
export * from './offers';
export * from './site-choices';
export * from './text';
