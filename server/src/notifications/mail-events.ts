import { createHmac } from 'node:crypto';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { normaliseEmail } from '../accounts/field-rules';
import { MINUTE, SECOND } from '../base/clock';
import { notFound, StaffRefusal } from '../base/refusal';
import { hashToken } from '../base/tokens';
import { parseScreened } from '../http/screening';
import { stopMail } from './stops';

/** A signed request cannot be replayed later than this. */
const TOLERANCE = 5 * MINUTE;

const REASONS = { 'email.bounced': 'bounce', 'email.complained': 'spam_complaint' } as const;

const anyEvent = z.object({ type: z.string() });
const stopEvent = z.object({
  type: z.enum(['email.bounced', 'email.complained']),
  data: z.object({
    to: z.union([z.string(), z.array(z.string()).max(100)]),
    from: z.string().optional(),
    bounce: z.object({ type: z.string().optional() }).optional(),
  }),
});

/** As the Standard Webhooks specification has it. */
function isSigned({ headers, server }: FastifyRequest, body: string, secret: string): boolean {
  const header = (name: string): string =>
    String(headers[`webhook-${name}`] ?? headers[`svix-${name}`] ?? '');
  const age = server.services.clock.now().getTime() - Number(header('timestamp')) * SECOND;
  const signature = createHmac('sha256', Buffer.from(secret.replace('whsec_', ''), 'base64'))
    .update(`${header('id')}.${header('timestamp')}.${body}`)
    .digest('base64');
  return (
    Math.abs(age) <= TOLERANCE &&
    header('signature')
      .split(' ')
      .map(hashToken)
      .includes(hashToken(`v1,${signature}`))
  );
}

/** Nothing for an event of another type, since providers send deliveries and opens to the same address. */
function readEvent(body: string): z.output<typeof stopEvent> | undefined {
  try {
    const event = parseScreened(body);
    return Object.hasOwn(REASONS, anyEvent.parse(event).type) ? stopEvent.parse(event) : undefined;
  } catch {
    throw new StaffRefusal(400, 'event_invalid', 'The body must be JSON with `type` and `data.to`.');
  }
}

function addressIn(mailbox: string): string {
  return normaliseEmail(/<([^<>]*)>\s*$/.exec(mailbox)?.[1] ?? mailbox);
}

async function takeEvent(request: FastifyRequest<{ Body: string | undefined }>): Promise<void> {
  const { server, body = '' } = request;
  const secret = server.services.config.MAIL_WEBHOOK_SECRET;
  if (!secret) throw notFound();
  if (!isSigned(request, body, secret)) {
    throw new StaffRefusal(401, 'signature_invalid', 'The signature is wrong, or older than five minutes.');
  }
  const event = readEvent(body);
  if (!event || /^(transient|temporary|soft)$/i.test(event.data.bounce?.type ?? '')) return;

  const { from, to } = event.data;
  const site = await server.findSite(from ? addressIn(from).replace(/.*@/, '') : request.hostname);
  if (!site) return;
  for (const mailbox of [to].flat()) {
    await stopMail({ ...server.services, site }, addressIn(mailbox), REASONS[event.type]);
  }
}

/** Where a mail provider reports bounces and spam complaints. */
export async function mailEventRoute(app: FastifyInstance): Promise<void> {
  await app.register((scope, _options, done) => {
    // The signature is over the body as it was sent.
    scope.removeAllContentTypeParsers();
    scope.addContentTypeParser('*', { parseAs: 'string' }, (_request, body, parsed) => parsed(null, body));
    scope.post<{ Body: string | undefined }>(
      '/api/mail-events',
      { config: { crossSite: true } },
      async (request, reply) => {
        await takeEvent(request);
        return reply.code(204).send();
      },
    );
    done();
  });
}
