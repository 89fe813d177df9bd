export type { Dismissal } from './dismissals-store';
export type { SessionEvent } from './live-events';
export type { Modal, Parcels, SignUpHandover } from './modal-store';
export * from './session';
export * from './storage';
export type { Toast } from './toast-store';
