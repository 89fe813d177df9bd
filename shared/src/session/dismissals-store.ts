import { makeAutoObservable } from 'mobx';
import { deviceStorage } from './storage';

/** Each is a key of the browser's storage, which holds the time of the dismissal. */
export type Dismissal =
  | 'hide-enrich-alert'
  | 'hide-push-notification-alert'
  | 'hide-disabled-notifications-alert'
  | 'hide-time-bonus-modal'
  | 'skip-entry-warning';

export class DismissalsStore {
  /** So that a dismissal also holds, for this page, where nothing can be stored. */
  private readonly dismissed = new Set<string>();

  constructor() {
    makeAutoObservable(this);
  }

  has(key: Dismissal): boolean {
    return this.dismissed.has(key) || typeof deviceStorage.read(key) === 'number';
  }

  add(key: Dismissal): void {
    this.dismissed.add(key);
    deviceStorage.write(key, Date.now());
  }
}
