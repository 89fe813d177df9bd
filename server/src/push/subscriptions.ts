import { ECDH } from 'node:crypto';
import type { PushSubscriptionData } from '@kindling/shared/contract';
import { and, eq, getTableColumns, gt, ne } from 'drizzle-orm';
import { logins } from '../accounts/tables';
import { prepared, type Slots } from '../base/database';
import { requireValid, type FieldFault } from '../base/refusal';
import type { Services } from '../base/services';
import type { MemberContext } from '../http/context';
import { pushSubscriptions, type PushSubscriptionRow } from './tables';

/** The server posts to whatever it accepts here, so it is never a host of the caller's choosing. */
const PUSH_SERVICES = [
  /^fcm\.googleapis\.com$/,
  /^jmt17\.google\.com$/,
  /\.push\.services\.mozilla\.com$/,
  /\.push\.apple\.com$/,
  /\.notify\.windows\.com$/,
];

const AUTH_SECRET_BYTES = 16;
const UNCOMPRESSED_KEY_BYTES = 65;
const INVALID: FieldFault = { fault: 'invalid' };

function checkEndpoint(endpoint: string): FieldFault | undefined {
  if (!URL.canParse(endpoint)) return INVALID;
  const { protocol, host, username, password } = new URL(endpoint);
  const isKnown = protocol === 'https:' && PUSH_SERVICES.some((service) => service.test(host));
  return isKnown && !username && !password ? undefined : { fault: 'push_service_unknown' };
}

function checkPublicKey(key: Buffer): FieldFault | undefined {
  try {
    ECDH.convertKey(key, 'prime256v1');
    return key.length === UNCOMPRESSED_KEY_BYTES ? undefined : INVALID;
  } catch {
    return INVALID;
  }
}

/** A login has one subscription, and a browser belongs to the login that saved it last. */
export async function subscribe({ db, member }: MemberContext, given: PushSubscriptionData): Promise<void> {
  const p256dh = Buffer.from(given.keys.p256dh, 'base64url');
  const auth = Buffer.from(given.keys.auth, 'base64url');
  requireValid({
    endpoint: checkEndpoint(given.endpoint),
    'keys.p256dh': checkPublicKey(p256dh),
    'keys.auth': auth.length === AUTH_SECRET_BYTES ? undefined : INVALID,
  });

  const endpoint = new URL(given.endpoint).href;
  const set = {
    loginId: member.login,
    p256dh: p256dh.toString('base64url'),
    auth: auth.toString('base64url'),
  };
  await db
    .delete(pushSubscriptions)
    .where(and(eq(pushSubscriptions.loginId, member.login), ne(pushSubscriptions.endpoint, endpoint)));
  await db
    .insert(pushSubscriptions)
    .values({ endpoint, ...set })
    .onConflictDoUpdate({ target: pushSubscriptions.endpoint, set });
}

export async function unsubscribe({ db, member }: MemberContext): Promise<void> {
  await db.delete(pushSubscriptions).where(eq(pushSubscriptions.loginId, member.login));
}

const selectSubscriptions = prepared((db, { member, now }: Slots<{ member: number; now: Date }>) =>
  db
    .select(getTableColumns(pushSubscriptions))
    .from(pushSubscriptions)
    .innerJoin(logins, eq(logins.id, pushSubscriptions.loginId))
    .where(and(eq(logins.accountId, member), gt(logins.expiresAt, now))),
);

/** The browsers in which the member is logged in now, and which get push. */
export function subscriptionsOf({ db, clock }: Services, member: number): Promise<PushSubscriptionRow[]> {
  return selectSubscriptions(db, { member, now: clock.now() });
}
