import type { SignUpForm } from '@kindling/shared/contract';
import { sql } from 'drizzle-orm';
import { Refusal } from '../base/refusal';
import { chatOf } from '../chat/conversation';
import { sendMessage } from '../chat/send';
import { chats } from '../chat/tables';
import type { SiteServices } from '../http/context';
import { loadMember } from './member';

/** Sends it as any other message. If the rules refuse it, only the message is undone and the sign-up stands. */
export async function sendSignUpMessage(tx: SiteServices, id: number, form: SignUpForm): Promise<void> {
  const { signup_message: text, signup_recipient: to } = form;
  if (!text || !to) return;
  await tx.db.execute(sql`savepoint signup_message`);
  try {
    await sendMessage({ ...tx, member: await loadMember(tx.db, id) }, to, text);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    await tx.db.execute(sql`rollback to savepoint signup_message`);
  }
}

/** Read from the chats, so that a repeated request gets the same answer as the first. */
export async function isSignUpMessageSent(
  { db }: SiteServices,
  id: number,
  { signup_recipient: to }: SignUpForm,
): Promise<boolean> {
  return to !== undefined && (await db.$count(chats, chatOf(id, to))) > 0;
}
