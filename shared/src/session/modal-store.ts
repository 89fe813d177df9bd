import { makeAutoObservable, observableRef } from 'mobx';
import type { Gender, Liker, SoughtGender } from '../contract';
import type { Interest } from '../rules';

/** What a visitor chose before signing up, on a lander for example. */
export interface SignUpHandover {
  /** The profile id that `message` is for. */
  to?: number;
  message?: string;
  gender?: Gender;
  looking_for?: SoughtGender;
  /** A region's code. */
  region?: string;
  interests?: Interest[];
  /** Profile ids, which are suggested first afterwards. */
  liked?: number[];
}

/** The parcels that packages open in one another, with what each is given. */
export interface Parcels {
  signup: SignUpHandover;
  match: { profile: number };
  'new-like': { profile: Liker };
}

export type Modal = { [Name in keyof Parcels]: { parcel: Name; props: Parcels[Name] } }[keyof Parcels];

/** A place in the queue for a dialog that its owner draws. */
interface Turn {
  turn: string;
  parcel?: never;
}

type Entry = Modal | Turn;

function isSame(one: Entry | undefined, other: Entry): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

/** One modal shows at a time. The others wait, also for a dialog that the member opened on the page. */
export class ModalStore {
  current: Entry | undefined = undefined;
  /** The modal whose work is done, so that it need no longer be persistent. */
  finished: Entry | undefined = undefined;
  private waiting: Entry[] = [];
  private openDialogs = 0;

  constructor() {
    makeAutoObservable<this, 'waiting' | 'openDialogs'>(
      this,
      { current: observableRef, finished: observableRef, waiting: false, openDialogs: false },
      { autoBind: true },
    );
  }

  open(entry: Entry): void {
    if (![this.current, ...this.waiting].some((other) => isSame(other, entry))) this.waiting.push(entry);
    this.advance();
  }

  /** Closes the one that shows. */
  close(): void {
    this.current = undefined;
    this.advance();
  }

  finish(): void {
    this.finished = this.current;
  }

  /** Takes one away, whether it shows or still waits. */
  withdraw(entry: Entry): void {
    this.waiting = this.waiting.filter((other) => !isSame(other, entry));
    if (isSame(this.current, entry)) this.close();
  }

  /** What was meant for one member is not for the next. A visitor's modal stays: sign-up logs in halfway. */
  changeMember(wasVisitor: boolean): void {
    this.waiting = [];
    if (!wasVisitor) this.current = undefined;
  }

  /** Every `Dialog` tells when it opens and closes. */
  countDialog(change: 1 | -1): void {
    this.openDialogs += change;
    this.advance();
  }

  private advance(): void {
    if (this.openDialogs === 0) this.current ??= this.waiting.shift();
  }
}
