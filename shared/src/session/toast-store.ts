import { ApiError } from '@kindling/shared/http';
import { makeAutoObservable, observableRef } from 'mobx';

export interface Toast {
  id: number;
  kind: 'success' | 'error';
  text: string;
}

const MOST_AT_ONCE = 3;

export class ToastStore {
  shown: Toast[] = [];
  private count = 0;

  constructor() {
    makeAutoObservable(this, { shown: observableRef }, { autoBind: true });
  }

  success(text: string): void {
    this.add('success', text);
  }

  failure(text: string): void {
    this.add('error', text);
  }

  /** Shows why a call failed. A login that has ended says nothing: the member is sent to log in. */
  error(error: unknown): void {
    const { code, message } = ApiError.from(error);
    if (code !== 'authentication_required') this.add('error', message);
  }

  dismiss(id: number): void {
    this.shown = this.shown.filter((toast) => toast.id !== id);
  }

  private add(kind: Toast['kind'], text: string): void {
    const others = this.shown.filter((toast) => toast.text !== text);
    this.shown = [...others, { id: this.count++, kind, text }].slice(-MOST_AT_ONCE);
  }
}
