export * from './api-error';
export {
  api,
  beacon,
  client,
  newIdempotencyKey,
  setFirstData,
  takeFirstData,
  whenLoggedOut,
  type CallOptions,
} from './client';
export * from './use-action';
export * from './use-answer';
