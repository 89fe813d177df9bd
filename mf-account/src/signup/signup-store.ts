import type { AnswerOf, User } from '@kindling/shared/contract';
import { api, ApiError } from '@kindling/shared/http';
import { chatDraftName, chatStorageKey } from '@kindling/shared/rules';
import { session, tabStorage, type SignUpHandover } from '@kindling/shared/session';
import { makeAutoObservable, observableRef } from 'mobx';
import { toCalendarDate } from './date-of-birth';
import { fieldsOf, restoreDraft, textOf, type Draft, type Faults } from './draft';
import { readHandover, writeHandover } from '@kindling/shared/frame';

const STORAGE_KEY = 'signup.draft';
const STEPS = ['account', 'push', 'photo', 'about', 'personal'] as const;
const MESSAGE_FATES = ['sent', 'draft'] as const;

export type Step = (typeof STEPS)[number];

export interface Arrival {
  handover?: SignUpHandover;
  invite?: string | null;
  /** A sign-up that a partner began. */
  lead?: { token: string; email: string };
}

function canAskForPush(): boolean {
  return session.push.capability === 'capable' && Notification.permission !== 'denied';
}

/** One run through the steps. All of it but the password outlives a reload. */
export class SignupStore {
  draft: Draft;
  faults: Faults = {};
  /** Whether the site lets this visitor in, with or without an invite code. */
  isAdmitted: boolean;
  messageFate: (typeof MESSAGE_FATES)[number] | undefined;
  /** The member that this run has made. */
  member: number | undefined;
  readonly lead: Arrival['lead'];
  readonly handover: SignUpHandover;
  readonly steps: Step[] = STEPS.filter((step) => step !== 'push' || canAskForPush());
  /** An index of all the steps, also of those that this browser leaves out. */
  private reached: number;

  constructor({ handover = {}, invite, lead }: Arrival = {}) {
    const found = fieldsOf(tabStorage.read(STORAGE_KEY));
    const stored = found.member === session.user.id ? found : {};
    this.member = typeof stored.member === 'number' ? stored.member : undefined;
    this.reached = typeof stored.reached === 'number' ? stored.reached : 0;
    this.messageFate = MESSAGE_FATES.find((fate) => fate === stored.messageFate);
    this.draft = restoreDraft(stored.draft);
    this.lead = lead;
    this.isAdmitted = session.site.settings.may_sign_up || lead !== undefined;

    // A reload hands the same over again, which must not undo what was edited since.
    const isNew = !['', stored.handover].includes(writeHandover(handover));
    this.handover = isNew ? handover : readHandover(new URLSearchParams(textOf(stored.handover)));
    if (isNew) {
      this.draft.gender = handover.gender ?? this.draft.gender;
      this.draft.looking_for = handover.looking_for ?? this.draft.looking_for;
      this.draft.signup_message = handover.message ?? '';
    }
    if (invite) this.draft.invite = invite;
    if (lead) this.draft.email = lead.email;
    makeAutoObservable(
      this,
      { draft: observableRef, faults: observableRef, lead: false, handover: false, steps: false },
      { autoBind: true },
    );
    if (!session.user.current) this.save();
  }

  get step(): Step | 'complete' {
    if (!session.user.current) return 'account';
    if (this.member !== session.user.id) return 'complete';
    return STEPS.slice(this.reached).find((step) => this.steps.includes(step)) ?? 'complete';
  }

  /** Whether a lander learnt something by which members can be suggested. */
  get wantsMatches(): boolean {
    const { to, region, interests = [], liked = [] } = this.handover;
    return to !== undefined || region !== undefined || interests.length > 0 || liked.length > 0;
  }

  edit<Field extends keyof Draft>(field: Field, value: Draft[Field]): void {
    this.draft = { ...this.draft, [field]: value };
    this.faults = { ...this.faults, [field]: undefined };
    this.save();
  }

  /** Names the step, so that a save that ends after it was skipped does not skip the next one. */
  leave(step: Step): void {
    this.reached = Math.max(this.reached, STEPS.indexOf(step) + 1);
    this.save();
  }

  async checkInvite(): Promise<void> {
    await api('GET /api/invite', { query: { code: this.draft.invite } }).then(
      () => this.admit(),
      (error: unknown) => this.showFaults(error),
    );
  }

  /** Wrong fields end up in `faults`. Any other failure is thrown. */
  async createAccount(): Promise<void> {
    const { draft, handover } = this;
    const body = {
      ...draft,
      gender: draft.gender ?? null,
      looking_for: draft.looking_for ?? null,
      date_of_birth: toCalendarDate(draft.date_of_birth),
      invite: draft.invite || undefined,
      partner_token: this.lead?.token,
      signup_message: draft.signup_message.trim() || undefined,
      signup_recipient: handover.to,
      countryregion: handover.region,
      interests: handover.interests?.length ? handover.interests : undefined,
    };
    await api('POST /api/signup', { body }).then(
      (answer) => this.welcome(answer),
      (error: unknown) => this.showFaults(error),
    );
  }

  forget(): void {
    tabStorage.write(STORAGE_KEY, undefined);
  }

  private admit(): void {
    this.faults = {};
    this.isAdmitted = true;
  }

  private showFaults(error: unknown): void {
    if (!(error instanceof ApiError) || error.code !== 'invalid_fields') throw error;
    this.faults = error.fields;
    if (error.fields.invite) this.isAdmitted = false;
  }

  private welcome({ user, message_sent }: AnswerOf<'POST /api/signup'>): void {
    this.messageFate = message_sent ? 'sent' : this.keepAsChatDraft(user);
    this.member = user.profile.id;
    this.draft = restoreDraft();
    this.leave('account');
    session.user.set(user);
  }

  private keepAsChatDraft({ profile }: User): 'draft' | undefined {
    const { to } = this.handover;
    const text = this.draft.signup_message.trim();
    if (!to || !text) return undefined;
    tabStorage.write(chatStorageKey(profile.id, chatDraftName(to)), text);
    return 'draft';
  }

  private save(): void {
    const { member, reached, messageFate } = this;
    const draft = { ...this.draft, password: undefined };
    tabStorage.write(STORAGE_KEY, {
      member,
      reached,
      messageFate,
      draft,
      handover: writeHandover(this.handover),
    });
  }
}
