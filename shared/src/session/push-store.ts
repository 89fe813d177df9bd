import { api } from '@kindling/shared/http';
import { makeAutoObservable, observableRef } from 'mobx';
import type { PushedMessage, PushSubscriptionData } from '../contract';

export type PushCapability = 'unknown' | 'capable' | 'not-capable';
export type PushState = 'unknown' | 'subscribed' | 'not-subscribed' | 'denied';

function bytesOf(base64url: string): Uint8Array<ArrayBuffer> {
  const binary = atob(base64url.replaceAll('-', '+').replaceAll('_', '/'));
  return Uint8Array.from(binary, (character) => character.charCodeAt(0));
}

export class PushStore {
  capability: PushCapability = 'unknown';
  state: PushState = 'unknown';
  /** Set once the server has it for the present login. */
  subscription: PushSubscriptionData | null = null;
  lastMessage: PushedMessage | null = null;

  private manager: Promise<PushManager> | undefined = undefined;
  /** Counts logins and logouts, so that an answer for an earlier one is dropped. */
  private round = 0;

  constructor(private readonly publicKey: string) {
    makeAutoObservable<this, 'manager' | 'round'>(this, {
      subscription: observableRef,
      lastMessage: observableRef,
      manager: false,
      round: false,
    });
  }

  get isSubscribed(): boolean {
    return this.state === 'subscribed';
  }

  /** The shell calls this before it renders, so that the alert about push never moves a page. */
  connect(manager: Promise<PushManager> | undefined): void {
    this.manager = manager;
    this.capability = manager ? 'capable' : 'not-capable';
    manager?.catch(() => this.connect(undefined));
  }

  /** The server forgets a subscription with its login, so each login saves the browser's again. */
  async resume(): Promise<void> {
    this.forget();
    if (Notification.permission !== 'granted') {
      this.settle(null);
      return;
    }
    const { round } = this;
    const saved = await this.existing()
      .then((subscription) => subscription && this.save(subscription))
      .catch(() => null);
    if (round === this.round) this.settle(saved);
  }

  /** For a logout. */
  forget(): void {
    this.round++;
    this.state = 'unknown';
    this.subscription = null;
    this.lastMessage = null;
  }

  /** Asks for permission, so it must follow a press. A refusal shows in `state`; a failure rejects. */
  async subscribe(): Promise<void> {
    const { manager, round } = this;
    if (!manager) return;
    const isAllowed = (await Notification.requestPermission()) === 'granted';
    const options = { userVisibleOnly: true, applicationServerKey: bytesOf(this.publicKey) };
    const saved = isAllowed ? await this.save(await (await manager).subscribe(options)) : null;
    if (round === this.round) this.settle(saved);
  }

  async unsubscribe(): Promise<void> {
    await api('DELETE /api/push-subscriptions');
    await (await this.existing())?.unsubscribe();
    this.settle(null);
  }

  receive(message: PushedMessage): void {
    this.lastMessage = message;
  }

  private async existing(): Promise<PushSubscription | null> {
    const subscription = await (await this.manager)?.getSubscription();
    if (!subscription) return null;
    const key = new Uint8Array(subscription.options.applicationServerKey ?? new ArrayBuffer(0));
    if (key.join() === bytesOf(this.publicKey).join()) return subscription;
    // One that was made for another key receives nothing, and stands in the way of a new one.
    await subscription.unsubscribe();
    return null;
  }

  private async save(subscription: PushSubscription): Promise<PushSubscriptionData> {
    const body = subscription.toJSON() as PushSubscriptionData;
    await api('POST /api/push-subscriptions', { body });
    return body;
  }

  private settle(saved: PushSubscriptionData | null): void {
    this.subscription = saved;
    if (saved) this.state = 'subscribed';
    else this.state = Notification.permission === 'denied' ? 'denied' : 'not-subscribed';
  }
}
