import { makeAutoObservable } from 'mobx';

/** Whether any part of the page is waiting for its code or its data. */
export class ProgressStore {
  private waits = 0;

  constructor() {
    makeAutoObservable(this);
  }

  get isBusy(): boolean {
    return this.waits > 0;
  }

  countWait(change: 1 | -1): void {
    this.waits += change;
  }
}
