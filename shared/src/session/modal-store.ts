import { makeAutoObservable, observableRef } from 'mobx';

/** The parcels that packages open in one another, with what each is given. */
export interface Parcels {
  signup: Record<string, never>;
  match: { profile: number };
}

export type Modal = { [Name in keyof Parcels]: { parcel: Name; props: Parcels[Name] } }[keyof Parcels];

/** One modal shows at a time; the others wait their turn. */
export class ModalStore {
  private queue: Modal[] = [];

  constructor() {
    makeAutoObservable<this, 'queue'>(this, { queue: observableRef }, { autoBind: true });
  }

  get current(): Modal | undefined {
    return this.queue[0];
  }

  open(modal: Modal): void {
    const same = JSON.stringify(modal);
    if (!this.queue.some((waiting) => JSON.stringify(waiting) === same)) this.queue = [...this.queue, modal];
  }

  close(): void {
    this.queue = this.queue.slice(1);
  }
}
