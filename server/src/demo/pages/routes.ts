import { numeric } from '@kindling/shared/contract';
import { and, eq } from 'drizzle-orm';
import type { FastifyReply } from 'fastify';
import { z } from 'zod';
import { logIn, logOut } from '../../accounts/logins';
import { loadMember } from '../../accounts/member';
import { accounts } from '../../accounts/tables';
import { inTransaction } from '../../base/database';
import { notFound } from '../../base/refusal';
import { countUnreadMessages } from '../../chat/counts';
import type { Api } from '../../http/api';
import { siteContext, type SiteContext } from '../../http/context';
import { demoSiteOf } from '../seed/sites';
import { guidePage } from './guide';
import { pageSender } from './layout';
import { mailActionRoutes } from './mail-actions';
import { mailboxPage, mailPage, mailTo } from './mailbox';
import { GUIDE_PATH, LOGIN_PATH, LOGOUT_PATH, MAILBOX_PATH, SEE_OTHER } from './paths';

const typed = z.string().trim().default('');
const byName = z.object({ name: typed });
const byAddress = z.object({ to: typed });
const chosenMember = z.object({ member: numeric.min(1) });

interface Query<Schema> {
  Querystring: z.output<Schema>;
}

/** Logs in without a password. Gives the page to go to: the chats, if a message is waiting. */
async function logInAs(tx: SiteContext, id: number, reply: FastifyReply): Promise<string> {
  const onSite = and(eq(accounts.id, id), eq(accounts.siteId, tx.site.id));
  if (!demoSiteOf(tx.site) || (await tx.db.$count(accounts, onSite)) === 0) throw notFound();
  await logIn(tx, id, reply);
  const unread = await countUnreadMessages({ ...tx, member: await loadMember(tx.db, id) });
  return unread > 0 ? '/chats' : '/members';
}

export function demoRoutes(api: Api): void {
  const { app } = api;
  const send = pageSender(app);

  app.get<Query<typeof byName>>(GUIDE_PATH, { schema: { querystring: byName } }, async (request, reply) => {
    const ctx = await siteContext(request);
    return send(reply, ctx.site, await guidePage(ctx, request.query.name));
  });

  app.post<{ Body: z.output<typeof chosenMember> }>(
    LOGIN_PATH,
    { schema: { body: chosenMember } },
    async (request, reply) => {
      const next = await inTransaction(await siteContext(request), (tx) =>
        logInAs(tx, request.body.member, reply),
      );
      return reply.redirect(next, SEE_OTHER);
    },
  );

  app.post(LOGOUT_PATH, async (request, reply) => {
    await logOut(await siteContext(request), reply);
    return reply.redirect(GUIDE_PATH, SEE_OTHER);
  });

  mailActionRoutes(api);
  const filtered = { schema: { querystring: byAddress } };
  app.get<Query<typeof byAddress>>(MAILBOX_PATH, filtered, async (request, reply) => {
    const ctx = await siteContext(request);
    return send(reply, ctx.site, await mailboxPage(ctx, request.query.to));
  });

  app.get<Query<typeof byAddress>>(`${MAILBOX_PATH}.json`, filtered, async (request) => {
    const mails = await mailTo(await siteContext(request), request.query.to);
    return mails.map(({ to, subject, text, html }) => ({ to, subject, text, html }));
  });

  app.get<{ Params: { id: string }; Querystring: { done?: string } }>(
    `${MAILBOX_PATH}/:id`,
    async (request, reply) => {
      const ctx = await siteContext(request);
      const page = await mailPage(ctx, request.params.id, request.query.done);
      if (!page) throw notFound();
      return send(reply, ctx.site, page);
    },
  );
}
