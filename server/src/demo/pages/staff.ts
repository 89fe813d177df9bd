import { role } from '@kindling/shared/contract';
import { OFFICE_PATH } from '@kindling/shared/manifest';
import { ROLES } from '@kindling/shared/rules';
import { eq } from 'drizzle-orm';
import { z } from 'zod';
import { html, type Html } from '../../base/html';
import { notFound } from '../../base/refusal';
import type { Api } from '../../http/api';
import { siteContext } from '../../http/context';
import { logStaffIn } from '../../office/logins';
import { staff } from '../../office/tables';
import { demoStaffAddress } from '../seed/staff';
import { SEE_OTHER, STAFF_LOGIN_PATH } from './paths';

const chosenRole = z.object({ role });

export function staffSection(): Html {
  return html`<section>
    <h2>The back office</h2>
    <p class="muted">Each role sees its own part. Real staff log in with a password and a code.</p>
    <form class="row" method="post" action="${STAFF_LOGIN_PATH}">
      ${ROLES.map((name) => html`<button class="button" name="role" value="${name}">Enter as ${name}</button>`)}
    </form>
  </section>`;
}

export function staffLoginRoute({ app }: Api): void {
  const schema = { body: chosenRole };
  app.post<{ Body: z.output<typeof chosenRole> }>(STAFF_LOGIN_PATH, { schema }, async (request, reply) => {
    const ctx = await siteContext(request);
    const [found] = await ctx.db
      .select()
      .from(staff)
      .where(eq(staff.email, demoStaffAddress(request.body.role)));
    if (!found) throw notFound();
    await logStaffIn(ctx, found, reply);
    return reply.redirect(OFFICE_PATH, SEE_OTHER);
  });
}
