import { setTimeout as pause } from 'node:timers/promises';
import type { PaymentMethod } from '@kindling/shared/contract';
import { until } from '../cluster';
import { drawPicture } from '../fixtures/pictures';
import { Answers, Browser, Refused } from './browser';
import { Inbox } from './inbox';
import type { Installation } from './installation';
import { Member } from './member';
import { chanceOf, type Chance } from './schedule';

const PAIRS = 5;
const METHODS: PaymentMethod[] = ['card', 'ideal', 'paypal'];
/** With these, a member stays within the site's limits. */
const MEAN_PAUSES_MS = { text: 700, photo: 1000, payment: 3500 };
const NO_CREDITS = 402;
const TOO_MANY = 429;

export type Activity = keyof typeof MEAN_PAUSES_MS;

/** One side of a conversation. */
export interface Seat {
  member: Member;
  partner: Member;
  inbox: Inbox;
}

/** Members in pairs, who chat and pay until they are told to rest. */
export class Crowd {
  readonly answers = new Answers();
  readonly seats: Seat[] = [];
  /** How often each has succeeded. */
  readonly done: Record<Activity, number> = { text: 0, photo: 0, payment: 0 };
  private readonly habits: Promise<void>[] = [];
  private resting = false;

  constructor(private readonly seed: string) {}

  get members(): Member[] {
    return this.seats.map(({ member }) => member);
  }

  async gather({ origin, mail }: Installation): Promise<void> {
    const join = async (number: number): Promise<Member> => {
      const browser = new Browser(origin, this.answers, chanceOf(this.seed, `browser ${number}`));
      const member = await Member.join(browser, mail, number);
      // Only a member who has paid may send photos.
      await member.buy('card');
      return member;
    };
    const joining = Array.from({ length: PAIRS }, (_, pair) =>
      Promise.all([join(2 * pair), join(2 * pair + 1)]),
    );
    for (const [one, other] of await Promise.all(joining)) {
      this.seat(one, other);
      this.seat(other, one);
    }
    await this.awaitStreams();
  }

  async begin(): Promise<void> {
    const picture = new Blob([new Uint8Array((await drawPicture('teal')).buffer)]);
    for (const [index, seat] of this.seats.entries()) {
      this.repeat('text', index, [seat], ({ member, partner }) => member.write(partner));
    }
    this.repeat('photo', 0, this.seats, ({ member, partner }) => member.sendPhoto(partner, picture));
    for (const [index, method] of METHODS.entries()) {
      this.repeat('payment', index, this.seats, ({ member }) => member.buy(method));
    }
  }

  /** Waits until each of these has succeeded once more. */
  async awaitProgress(...activities: Activity[]): Promise<void> {
    const before = { ...this.done };
    for (const activity of activities) {
      await until(`another ${activity} succeeds`, () => this.done[activity] > before[activity]);
    }
  }

  async awaitUnavailable(): Promise<void> {
    const before = this.answers.unavailable;
    await until('a member gets a 503', () => this.answers.unavailable > before);
  }

  async awaitStreams(): Promise<void> {
    await until('every stream is open', () => this.seats.every(({ inbox }) => inbox.isOpen));
  }

  /** What is under way is finished first. */
  async rest(): Promise<void> {
    this.resting = true;
    await Promise.all(this.habits);
  }

  private seat(member: Member, partner: Member): void {
    const inbox = new Inbox(member.browser, partner.id);
    void inbox.stayConnected();
    this.seats.push({ member, partner, inbox });
  }

  private repeat(
    activity: Activity,
    number: number,
    seats: Seat[],
    act: (seat: Seat) => Promise<unknown>,
  ): void {
    const chance: Chance = chanceOf(this.seed, `${activity} ${number}`);
    const habit = async (): Promise<void> => {
      while (!this.resting) {
        const seat = seats[Math.floor(chance() * seats.length)] as Seat;
        await act(seat).then(
          () => this.done[activity]++,
          (error: unknown) => this.noteFailure(error),
        );
        await pause(MEAN_PAUSES_MS[activity] * (0.75 + chance() / 2));
      }
    };
    this.habits.push(habit());
  }

  private noteFailure(error: unknown): void {
    const isOrdinary = error instanceof Refused && [NO_CREDITS, TOO_MANY].includes(error.status);
    if (!isOrdinary) this.answers.wrong.push((error as Error).message);
  }
}
