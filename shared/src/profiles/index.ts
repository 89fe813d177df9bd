export * from './fictional';
export * from './interest-icons';
export * from './labels';
export * from './like-button';
export * from './member-card';
export * from './name-and-age';
export * from './place';
export * from './portrait';
