export * from './playing-card';
export * from './use-arrow-keys';
