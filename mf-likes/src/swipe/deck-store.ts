import type { AnswerOf, SwipeAllowance, SwipeCard, SwipeChoice } from '@kindling/shared/contract';
import { api, ApiError } from '@kindling/shared/http';
import { perMember, session } from '@kindling/shared/session';
import { makeAutoObservable, observableRef } from 'mobx';

/** With this few in hand it asks for more, so that the next picture is always there. */
const REFILL_AT = 4;
/** The card's member has left, or can no longer be liked. */
const GONE_STATUSES = [403, 404];

type Deal = AnswerOf<'GET /api/swipes'>;

export interface Play {
  card: SwipeCard;
  choice: SwipeChoice;
}

export class DeckStore {
  cards: SwipeCard[] = [];
  lastPlay: Play | undefined = undefined;
  /** Undefined until the first deal. */
  allowance: SwipeAllowance | undefined = undefined;
  obstacle: Deal['obstacle'] = null;
  error: ApiError | undefined = undefined;
  dealing = false;

  private likesUnderWay = 0;
  private readonly played = new Set<number>();
  private queue: Promise<void> = Promise.resolve();

  constructor() {
    makeAutoObservable<this, 'played' | 'queue'>(
      this,
      { cards: observableRef, lastPlay: observableRef, error: observableRef, played: false, queue: false },
      { autoBind: true },
    );
  }

  get likesLeft(): number {
    return Math.max(0, (this.allowance?.likes_left ?? 0) - this.likesUnderWay);
  }

  /** Drops the cards that the server no longer deals, such as one that was liked on its profile. */
  open(): void {
    this.lastPlay = undefined;
    this.deal(true);
  }

  refill(): void {
    this.deal(false);
  }

  /** The card goes at once, and comes back if the server cannot take the choice. */
  play(choice: SwipeChoice): void {
    const [card, ...rest] = this.cards;
    if (!card || (choice === 'like' && this.likesLeft === 0)) return;
    this.cards = rest;
    this.lastPlay = { card, choice };
    this.played.add(card.id);
    if (choice === 'like') this.likesUnderWay++;

    this.inTurn(() =>
      api('PUT /api/swipes/{id}', { params: { id: card.id }, body: { choice } }).then(
        (answer) => this.accept({ card, choice }, answer),
        (error: unknown) => this.takeBack({ card, choice }, ApiError.from(error)),
      ),
    );
    if (rest.length <= REFILL_AT) this.refill();
  }

  /** One call at a time, so that each answer knows of the swipes before it. */
  private inTurn(call: () => Promise<void>): void {
    this.queue = this.queue.then(call);
  }

  private deal(afresh: boolean): void {
    if (this.dealing) return;
    this.dealing = true;
    this.error = undefined;
    this.inTurn(() =>
      api('GET /api/swipes').then(
        (deal) => this.take(deal, afresh),
        (error: unknown) => this.failToDeal(error),
      ),
    );
  }

  private take({ cards, obstacle, ...allowance }: Deal, afresh: boolean): void {
    const isAmong = (list: SwipeCard[], { id }: SwipeCard): boolean => list.some((card) => card.id === id);
    const kept = this.cards.filter((card) => !(afresh || obstacle) || isAmong(cards, card));
    this.cards = [...kept, ...cards.filter((card) => !isAmong(kept, card) && !this.played.has(card.id))];
    this.obstacle = obstacle;
    this.allowance = allowance;
    this.dealing = false;
  }

  private failToDeal(error: unknown): void {
    this.error = ApiError.from(error);
    this.dealing = false;
  }

  private accept({ card, choice }: Play, { match, ...allowance }: AnswerOf<'PUT /api/swipes/{id}'>): void {
    if (choice === 'like') this.likesUnderWay--;
    this.allowance = allowance;
    if (match) session.modals.open({ parcel: 'match', props: { profile: card.id } });
  }

  private takeBack({ card, choice }: Play, error: ApiError): void {
    const gone = GONE_STATUSES.includes(error.status);
    if (choice === 'like') this.likesUnderWay--;
    if (choice === 'like' || !gone) session.toasts.error(error);
    if (!gone) {
      this.played.delete(card.id);
      this.cards = [card, ...this.cards];
      if (this.lastPlay?.card === card) this.lastPlay = undefined;
    }
    // The refusal may mean that likes were used on another device, or that the member cannot play.
    if (error.status !== 0) this.refill();
  }
}

export const deckStore = perMember(() => new DeckStore());
