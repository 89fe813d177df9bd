import { createHmac } from 'node:crypto';
import type { NotificationType } from '@kindling/shared/rules';
import { Refusal } from '../base/refusal';
import { hashToken, randomToken } from '../base/tokens';
import type { MemberServices, SiteServices } from '../http/context';
import type { Letter } from '../sites/letter';
import { secretNamed } from '../tokens/secrets';
import { withMember } from './recipient';
import { stopMail } from './stops';
import { setSwitch } from './switches';

export const UNSUBSCRIBE_PAGE = '/unsubscribe';
export const ONE_CLICK_PATH = '/api/one-click-unsubscribe';

/** It can only stop mail, so it never expires. It ends when the member takes another address. */
async function tokenOf({ db, member }: MemberServices): Promise<string> {
  const key = await secretNamed(db, 'unsubscribing', randomToken);
  const proof = createHmac('sha256', key).update(`${member.id} ${member.account.email}`).digest('hex');
  return `${member.id}-${proof.slice(0, 32)}`;
}

export async function unsubscribePaths(
  ctx: MemberServices,
  types: NotificationType[],
): Promise<NonNullable<Letter['unsubscribe']>> {
  const token = await tokenOf(ctx);
  return {
    pagePath: `${UNSUBSCRIBE_PAGE}?token=${token}&types=${types.join('.')}`,
    oneClickPath: `${ONE_CLICK_PATH}?token=${token}`,
  };
}

/** Switches these types off for mail. Without any, it stops all notification mail. */
export async function unsubscribe(
  tx: SiteServices,
  token: string,
  types?: NotificationType[],
): Promise<void> {
  const owner = await withMember(tx, Number(/^(\d{1,15})-/.exec(token)?.[1] ?? 0));
  // Hashes are compared, so that the time it takes says nothing about the token.
  if (owner?.site.id !== tx.site.id || hashToken(await tokenOf(owner)) !== hashToken(token)) {
    throw new Refusal(400, 'link_invalid');
  }
  if (!types) return stopMail(owner, owner.member.account.email, 'unsubscribed');
  for (const type of types) await setSwitch(owner, type, 'email', false);
}
