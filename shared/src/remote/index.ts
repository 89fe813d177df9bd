export * from './define-remote';
export * from './error-boundary';
export * from './lazy';
export * from './pages';
