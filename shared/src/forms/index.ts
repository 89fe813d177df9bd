export * from './switch';
export * from './text-area-field';
