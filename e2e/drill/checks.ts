import { isDeepStrictEqual } from 'node:util';
import type { Message } from '@kindling/shared/contract';
import { until } from '../cluster';
import type { Crowd, Seat } from './crowd';
import { readChat } from './inbox';
import type { Installation } from './installation';
import type { Member } from './member';

/** Longer than the pause after a mail's fifth failure. */
const MAIL_LIMIT_SECONDS = 330;

export interface Finding {
  /** What was looked at. */
  figures: string;
  breaches: string[];
}

type Check = (site: Installation, crowd: Crowd) => Finding | Promise<Finding>;

const sum = (numbers: number[]): number => numbers.reduce((total, number) => total + number, 0);
const essenceOf = ({ id, text, attachment }: Message): unknown => ({ id, text, attachment });

/** Gives what is still wrong when all is well or time is up. */
async function settled(look: () => string[] | Promise<string[]>, seconds?: number): Promise<string[]> {
  await until('all is well', async () => (await look()).length === 0, seconds).catch(() => undefined);
  return look();
}

async function checkChat({ member, partner }: Seat): Promise<string[]> {
  const stored = (await readChat(partner.browser, member.id)).filter(({ sender }) => sender === member.id);
  const notIn = (others: Message[]) => (one: Message) =>
    !others.some((other) => isDeepStrictEqual(essenceOf(one), essenceOf(other)));
  const breaches = [
    ...member.sent.filter(notIn(stored)).map(({ id }) => `Message ${id} was acknowledged and is lost.`),
    ...stored.filter(notIn(member.sent)).map(({ id }) => `Message ${id} is a double.`),
  ];
  for (const { id, attachment } of stored) {
    if (attachment?.kind !== 'photo') continue;
    const file = await partner.browser.send(attachment.url).catch(() => undefined);
    if (!file?.bytes.includes('WEBP')) breaches.push(`The photo of message ${id} is lost.`);
  }
  return breaches;
}

const messages: Check = async (_site, { seats, done }) => ({
  figures: `${done.text} texts and ${done.photo} photos`,
  breaches: (await Promise.all(seats.map(checkChat))).flat(),
});

async function checkBookings(
  site: Installation,
  { id, sent, payments, ordersBegun }: Member,
): Promise<string[]> {
  const [found] = await site.query<Record<'orders' | 'grants' | 'charges', number>>(
    `select (select count(*) from orders where account_id = $1)::int as orders,
       count(*) filter (where reason = 'order')::int as grants,
       count(*) filter (where reason = 'message')::int as charges
     from ledger where account_id = $1`,
    [id],
  );
  const { orders = 0, grants, charges } = found ?? {};
  return [
    orders > ordersBegun && `Member ${id} began ${ordersBegun} orders and has ${orders}.`,
    grants !== payments.length &&
      `Member ${id} paid ${payments.length} times and was credited ${grants} times.`,
    charges !== sent.length && `Member ${id} sent ${sent.length} messages and was charged for ${charges}.`,
  ].filter((breach) => breach !== false);
}

const payments: Check = async (site, { members }) => {
  const made = members.flatMap((member) => member.payments);
  const uncredited = async (among: typeof made): Promise<string[]> => {
    const rows = await site.query<{ id: string }>(`select id from orders where status = 'completed'`);
    const completed = new Set(rows.map(({ id }) => id));
    return among.filter(({ order }) => !completed.has(order)).map(({ order }) => order);
  };
  const undone = await uncredited(made.filter(({ confirmed }) => confirmed));
  const late = await uncredited(made);
  // This sweep runs every five minutes, which the drill does not wait for.
  await site.query(`insert into pgboss.job (name) values ('sweep-pending-orders')`);
  const lost = await settled(() => uncredited(made));
  return {
    figures: `${made.length} paid, of which ${late.length} were left to the sweep`,
    breaches: [
      ...undone.map((order) => `Order ${order} was shown as completed, and is not.`),
      ...lost.map((order) => `Order ${order} was paid and never credited.`),
      ...(await Promise.all(members.map((member) => checkBookings(site, member)))).flat(),
    ],
  };
};

const ledger: Check = async (site) => {
  const { code, stdout, stderr } = await site.run(['ledger', 'verify']);
  return code === 0 ? { figures: stdout.trim(), breaches: [] } : { figures: '', breaches: [stdout + stderr] };
};

function unseenBy({ inbox, partner }: Seat): string[] {
  return partner.sent
    .filter(({ id }) => !inbox.pushed.has(id) && !inbox.fetched.has(id))
    .map(({ id }) => `Message ${id} never reached the open page.`);
}

/** A stream that was opened just before its process listened again is ended once more, so this may take two tries. */
async function awaitLiveMessage({ inbox, member, partner }: Seat): Promise<void> {
  for (;;) {
    await until(`member ${member.id} has a stream`, () => inbox.isOpen);
    const { connections } = inbox;
    const { id } = await partner.write(member);
    await until(`message ${id} arrives live`, () => inbox.pushed.has(id) || inbox.connections > connections);
    if (inbox.pushed.has(id)) return;
  }
}

const streams: Check = async (_site, { seats }) => {
  await Promise.all(seats.map(awaitLiveMessage));
  const reconnections = sum(seats.map(({ inbox }) => inbox.connections - 1));
  return {
    figures: `${seats.length} live, after ${reconnections} reconnections`,
    breaches: await settled(() => seats.flatMap(unseenBy), 60),
  };
};

const mail: Check = async (site, { members }) => {
  const receipts = (): { order: string; copies: number }[] =>
    members.flatMap(({ email, payments: made }) =>
      made.map(({ order }) => ({
        order,
        copies: site.mail.mailTo(email).filter(({ text }) => text?.includes(order)).length,
      })),
    );
  const missing = (): string[] =>
    receipts().flatMap(({ order, copies }) =>
      copies > 0 ? [] : `The receipt of order ${order} never came.`,
    );
  const waiting = `select from pgboss.job where name = 'receipt-mail' and state < 'completed'`;
  await until('no receipt waits', async () => (await site.query(waiting)).length === 0, MAIL_LIMIT_SECONDS);
  const breaches = missing();
  const late = await site.query(`select from pgboss.job where name = 'receipt-mail' and retry_count > 0`);
  const twice = receipts().filter(({ copies }) => copies > 1);
  return {
    figures: `${receipts().length} receipts, ${late.length} late and ${twice.length} twice`,
    breaches,
  };
};

const answers: Check = (_site, crowd) => ({
  figures: `${crowd.answers.unavailable} were 503, and ${crowd.answers.repeated} requests were repeated`,
  breaches: crowd.answers.wrong,
});

const processes: Check = ({ crashes }) => ({
  figures: `${crashes.length} ended by themselves`,
  breaches: crashes.map((words) => `A process crashed:\n${words}`),
});

/** In this order: receipts follow payments, and the last two cover the checks' own requests. */
export const CHECKS = { messages, payments, ledger, streams, mail, answers, processes };
