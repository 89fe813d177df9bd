import { randomInt } from 'node:crypto';
import { and, desc, eq, gt, lte } from 'drizzle-orm';
import { lockMember } from '../accounts/member';
import { fromNow, HOUR, MINUTE, SECOND } from '../base/clock';
import { inTransaction, only, takeTurn } from '../base/database';
import type { Job } from '../base/jobs';
import { translate } from '../base/messages';
import { invalidFields, Refusal } from '../base/refusal';
import { fingerprint } from '../base/sealed';
import { sendSms } from '../base/sms';
import type { MemberContext, MemberServices } from '../http/context';
import { smsCodes } from './tables';

export const CODE = { digits: 6, minutes: 10, tries: 5, perHour: 3 };

/** Counts before anything is sent, so that parallel requests cannot pass the limit together. */
function keepCode(ctx: MemberServices, phone: string, code: string): Promise<number> {
  const phoneFingerprint = fingerprint(ctx.config, phone);
  return inTransaction(ctx, async ({ db, clock, config, member }) => {
    await lockMember(db, member.id);
    await takeTurn(db, `sms ${phoneFingerprint}`);
    const hourAgo = fromNow(clock, -HOUR);
    let wait = 0;
    for (const same of [eq(smsCodes.accountId, member.id), eq(smsCodes.phoneFingerprint, phoneFingerprint)]) {
      const sent = await db
        .select()
        .from(smsCodes)
        .where(same)
        .orderBy(desc(smsCodes.id))
        .limit(CODE.perHour);
      wait = Math.max(wait, (sent[CODE.perHour - 1]?.createdAt ?? hourAgo).getTime() - hourAgo.getTime());
    }
    if (wait > 0) {
      throw new Refusal(429, 'too_many_sms_codes', {
        values: { minutes: Math.ceil(wait / MINUTE) },
        retryAfterSeconds: Math.ceil(wait / SECOND),
      });
    }
    const kept = {
      accountId: member.id,
      phoneFingerprint,
      codeFingerprint: fingerprint(config, phone + code),
      triesLeft: CODE.tries,
      createdAt: clock.now(),
    };
    return only(await db.insert(smsCodes).values(kept).returning()).id;
  });
}

/** Run it outside a transaction. A code that could not be sent does not count. */
export async function sendCode(ctx: MemberContext, phone: string): Promise<void> {
  const code = String(randomInt(10 ** CODE.digits)).padStart(CODE.digits, '0');
  const id = await keepCode(ctx, phone, code);
  const values = { code, site: ctx.site.settings.name, minutes: CODE.minutes };
  const outcome = await sendSms(
    ctx.config,
    phone,
    translate(ctx.visitor.language, 'debit.sms', values),
  ).catch((err: unknown) => ctx.log.error({ err }, 'An SMS could not be sent.'));
  if (outcome === 'sent') return;
  await ctx.db.delete(smsCodes).where(eq(smsCodes.id, id));
  throw outcome === 'bad_number'
    ? invalidFields({ phone: { fault: 'phone_invalid' } })
    : new Refusal(424, 'internal');
}

/**
 * Gives the id of the member's newest code, if that is what they typed. Run it before the order's
 * transaction, whose refusal would undo the count of a wrong try.
 */
export function tryCode(ctx: MemberServices, phone: string, typed: string): Promise<number | undefined> {
  return inTransaction(ctx, async ({ db, clock, config, member }) => {
    const [code] = await db
      .select()
      .from(smsCodes)
      .where(eq(smsCodes.accountId, member.id))
      .orderBy(desc(smsCodes.id))
      .limit(1)
      .for('update');
    if (!code?.triesLeft || code.createdAt <= fromNow(clock, -CODE.minutes * MINUTE)) return undefined;
    const digits = typed.normalize('NFKC').replace(/\D/g, '');
    if (code.codeFingerprint === fingerprint(config, phone + digits)) return code.id;
    await db
      .update(smsCodes)
      .set({ triesLeft: code.triesLeft - 1 })
      .where(eq(smsCodes.id, code.id));
    return undefined;
  });
}

/** Gives whether the code was still unspent: one code signs one mandate. */
export async function spendCode({ db }: MemberServices, id: number): Promise<boolean> {
  const spent = await db
    .update(smsCodes)
    .set({ triesLeft: 0 })
    .where(and(eq(smsCodes.id, id), gt(smsCodes.triesLeft, 0)))
    .returning();
  return spent.length > 0;
}

export const sweepSmsCodes: Job = {
  name: 'sweep-sms-codes',
  schedule: '23 * * * *',
  retries: 0,
  async run({ db, clock }) {
    await db.delete(smsCodes).where(lte(smsCodes.createdAt, fromNow(clock, -HOUR)));
  },
};
