export * from './api-error';
export {
  api,
  beacon,
  client,
  newIdempotencyKey,
  setFirstData,
  whenLoggedOut,
  type CallOptions,
} from './client';
export * from './use-action';
export * from './use-answer';
