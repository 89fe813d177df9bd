import { api, ApiError } from '@kindling/shared/http';
import { createAtom, makeAutoObservable, observableRef } from 'mobx';
import type { DiscountCode } from '../contract';
import { TIME_BONUS, WELCOME_OFFER } from '../rules';
import { Fresh } from './fresh';
import type { UserStore } from './user-store';

const TICK_MS = 1000;

interface Offer {
  code: DiscountCode;
  /** By `performance.now()`, which a change of the device's clock does not move. */
  endsAt: number;
}

function received(code: DiscountCode): Offer {
  return { code, endsAt: performance.now() + code.expires_in * TICK_MS };
}

/** Gives nothing for a code that has expired or is refused. */
async function load(query: { code: string } | { welcome: string }): Promise<Offer | undefined> {
  try {
    const code = await api('GET /api/discountcode.php', { query });
    return code.expired ? undefined : received(code);
  } catch (error) {
    if (ApiError.from(error).code.startsWith('code_')) return undefined;
    throw error;
  }
}

/** The time bonus and the welcome code of a member who has not paid yet. */
export class OffersStore {
  /** Undefined until the server has told. */
  private offers: Offer[] | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined = undefined;

  /** It ticks only while something on the page depends on it. */
  private readonly clock = createAtom(
    'clock',
    () => this.awaitTick(),
    () => clearTimeout(this.timer),
  );

  private readonly fresh = new Fresh(
    () => this.loadBoth(),
    (offers) => this.apply(offers),
  );

  constructor(
    private readonly user: UserStore,
    known: DiscountCode[] | undefined,
  ) {
    this.offers = known?.map(received);
    makeAutoObservable<
      this,
      'offers' | 'timer' | 'clock' | 'fresh' | 'user' | 'secondsOf' | 'running' | 'find'
    >(this, {
      offers: observableRef,
      timer: false,
      clock: false,
      fresh: false,
      user: false,
      secondsOf: false,
      running: false,
      find: false,
    });
  }

  /** Undefined when there is none to show. */
  get timeBonus(): DiscountCode | undefined {
    return this.running(TIME_BONUS.code);
  }

  get timeBonusSeconds(): number {
    return this.secondsOf(TIME_BONUS.code);
  }

  get welcome(): DiscountCode | undefined {
    return this.running(WELCOME_OFFER.code);
  }

  /** The code that a purchase gets. */
  get active(): DiscountCode | undefined {
    return this.timeBonus ?? this.welcome;
  }

  private get isEligible(): boolean {
    return this.user.current?.paid_user === false;
  }

  /** Asks the server for the time that is left. An offer that has ended never returns, so then it asks nothing. */
  async refresh(): Promise<void> {
    if (this.isEligible && this.offers?.length !== 0) await this.fresh.refresh();
  }

  private find(name: string): Offer | undefined {
    return this.offers?.find(({ code }) => code.code === name);
  }

  private running(name: string): DiscountCode | undefined {
    return this.secondsOf(name) > 0 ? this.find(name)?.code : undefined;
  }

  private secondsOf(name: string): number {
    const offer = this.find(name);
    if (!offer || !this.isEligible) return 0;
    this.clock.reportObserved();
    return Math.max(0, Math.ceil((offer.endsAt - performance.now()) / TICK_MS));
  }

  /** Waits for the countdown's next whole second, so that none is skipped or shown twice. */
  private awaitTick(): void {
    const left = (this.offers?.[0]?.endsAt ?? 0) - performance.now();
    this.timer = setTimeout(() => this.tick(), left > 0 ? Math.ceil(left % TICK_MS) || TICK_MS : TICK_MS);
  }

  private tick(): void {
    this.awaitTick();
    this.clock.reportChanged();
  }

  private async loadBoth(): Promise<Offer[]> {
    const hasEnded = this.offers !== undefined && !this.find(TIME_BONUS.code);
    const both = await Promise.all([
      hasEnded ? undefined : load({ code: TIME_BONUS.code }),
      load({ welcome: 'true' }).catch(() => this.find(WELCOME_OFFER.code)),
    ]);
    return both.filter((offer) => offer !== undefined);
  }

  private apply(offers: Offer[]): void {
    this.offers = offers;
  }
}
