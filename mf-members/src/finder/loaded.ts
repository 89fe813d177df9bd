import { ApiError } from '@kindling/shared/http';
import { makeAutoObservable, observableRef } from 'mobx';

/** One answer of the server, which is asked for until it has come. */
export class Loaded<Answer> {
  outcome: { data?: Answer; error?: ApiError } | undefined = undefined;

  constructor(private readonly load: () => Promise<Answer>) {
    makeAutoObservable<this, 'load'>(this, { outcome: observableRef, load: false }, { autoBind: true });
  }

  start(): void {
    if (this.outcome && !this.outcome.error) return;
    this.outcome = {};
    this.load().then(
      (data) => this.settle({ data }),
      (error: unknown) => this.settle({ error: ApiError.from(error) }),
    );
  }

  private settle(outcome: Loaded<Answer>['outcome']): void {
    this.outcome = outcome;
  }
}
