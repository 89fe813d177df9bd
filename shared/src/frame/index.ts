export * from './handover';
export * from './languages';
export * from './legal-footer';
export * from './logo';
export * from './logo-bar';
export * from './navigation';
export * from './spark';
export * from './visitor-links';
