export * from './mixins';
export * from './tokens';
