export * from './api-error';
export { api, client, newIdempotencyKey, setFirstData, whenLoggedOut, type CallOptions } from './client';
export * from './use-action';
export * from './use-answer';
