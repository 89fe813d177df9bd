export type { SessionEvent } from './live-events';
export type { Modal, Parcels } from './modal-store';
export * from './session';
export type { Toast } from './toast-store';
