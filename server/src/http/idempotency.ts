import { and, eq, gt, lte, sql, type SQL } from 'drizzle-orm';
import type { FastifyRequest } from 'fastify';
import { DAY, fromNow } from '../base/clock';
import { prepared, type Slots } from '../base/database';
import { Refusal } from '../base/refusal';
import type { Services } from '../base/services';
import { idempotencyRecords as records } from './tables';

const LIFETIME = DAY;
const MAX_KEY_LENGTH = 200;

interface RecordId {
  caller: string;
  route: string;
  key: string;
}

export function memberAsCaller(id: number): string {
  return `member ${id}`;
}

function recordIdOf(caller: string, request: FastifyRequest): RecordId | undefined {
  const key = request.headers['idempotency-key'];
  if (typeof key !== 'string' || key === '') return undefined;
  if (key.length > MAX_KEY_LENGTH)
    throw new Refusal(400, 'idempotency_key', { values: { max: MAX_KEY_LENGTH } });
  const route = [
    request.method,
    request.routeOptions.url,
    ...Object.values(request.params as object).map(String),
  ];
  return { caller, route: route.join(' '), key };
}

function matching({ caller, route, key }: RecordId | Slots<RecordId>): SQL | undefined {
  return and(eq(records.caller, caller), eq(records.route, route), eq(records.key, key));
}

const insertRecord = prepared((db, { now, ...record }: Slots<RecordId & { now: Date; expiresAt: Date }>) =>
  db
    .insert(records)
    .values(record)
    .onConflictDoUpdate({
      target: [records.caller, records.route, records.key],
      set: { expiresAt: sql`excluded.expires_at`, answer: null },
      setWhere: lte(records.expiresAt, now),
    })
    .returning({ key: records.key }),
);

const keepAnswer = prepared((db, { answer, ...id }: Slots<RecordId & { answer: string }>) =>
  db
    .update(records)
    .set({ answer: sql`${answer}` })
    .where(matching(id)),
);

/** Gives whether the key is new. A parallel repeat waits here until the first one's transaction ends. */
async function claim({ db, clock }: Services, id: RecordId): Promise<boolean> {
  const claimed = await insertRecord(db, { ...id, now: clock.now(), expiresAt: fromNow(clock, LIFETIME) });
  return claimed.length > 0;
}

/** Runs a write, unless its `Idempotency-Key` was seen before: a repeat gets the first answer. */
export async function answerOnce(
  tx: Services,
  caller: string,
  request: FastifyRequest,
  write: () => Promise<unknown>,
): Promise<unknown> {
  const id = recordIdOf(caller, request);
  if (!id) return write();

  if (await claim(tx, id)) {
    const answer = await write();
    if (answer !== undefined) await keepAnswer(tx.db, { ...id, answer: JSON.stringify(answer) });
    return answer;
  }
  const [first] = await tx.db.select({ answer: records.answer }).from(records).where(matching(id));
  return first?.answer ? JSON.parse(first.answer) : undefined;
}

/** For a call that logs in, whose member is known only afterwards. */
export async function rememberRequest(
  tx: Services,
  memberId: number,
  request: FastifyRequest,
): Promise<void> {
  const id = recordIdOf(memberAsCaller(memberId), request);
  if (id) await claim(tx, id);
}

export async function isRemembered(
  ctx: Services,
  memberId: number,
  request: FastifyRequest,
): Promise<boolean> {
  const id = recordIdOf(memberAsCaller(memberId), request);
  if (!id) return false;
  return (await ctx.db.$count(records, and(matching(id), gt(records.expiresAt, ctx.clock.now())))) > 0;
}
