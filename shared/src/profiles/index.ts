export * from './fictional';
export * from './like-button';
export * from './member-card';
export * from './place';
export * from './portrait';
