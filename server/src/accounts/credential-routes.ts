import { HOUR, MINUTE } from '../base/clock';
import { requireValid } from '../base/refusal';
import type { Api } from '../http/api';
import { normaliseEmail } from './field-rules';
import { holdsPassword, tryPassword } from './lockout';
import { welcome } from './login-routes';
import {
  cancelMailChange,
  checkNewEmail,
  confirmMailChange,
  pendingMailChange,
  requestMailChange,
} from './mail-change';
import { checkNewPassword, setPassword } from './password-change';
import { ownerOfResetLink, requestReset, resetPassword } from './password-reset';
import { hashPassword } from './passwords';

const LINK_LIMIT = { max: 30, window: HOUR };
const FORM_LIMIT = { max: 20, window: 15 * MINUTE };

export function passwordRoutes(api: Api): void {
  api.anyone('POST /api/password-resets', {
    limit: LINK_LIMIT,
    handle: (tx, { body, request }) => requestReset(tx, body.email, request),
  });

  api.anyone('POST /api/password-resets/check', {
    limit: LINK_LIMIT,
    handle: async (tx, { body }) => ({ email: (await ownerOfResetLink(tx, body.token)).account.email }),
  });

  api.anyone('POST /api/password-resets/do', {
    limit: LINK_LIMIT,
    prepare: (_ctx, { body }) => hashPassword(body.password),
    async handle(tx, { body, prepared: passwordHash, request, reply }) {
      return welcome(tx, await resetPassword(tx, { ...body, passwordHash }, request), reply);
    },
  });

  api.member('PUT /api/account/password', {
    limit: FORM_LIMIT,
    prepare: async (ctx, { body }) => ({
      right: await tryPassword(ctx, ctx.member, body.old_password),
      passwordHash: await hashPassword(body.password),
    }),
    async handle(tx, { body, prepared }) {
      const right = prepared.right && (await holdsPassword(tx, tx.member));
      requireValid({
        old_password: right ? undefined : { fault: 'old_password_wrong' },
        ...checkNewPassword(body),
      });
      await setPassword(tx, tx.member.id, prepared.passwordHash, tx.member.login);
    },
  });
}

export function mailChangeRoutes(api: Api): void {
  api.member('GET /api/mail-change', async (ctx) => ({
    pending: (await pendingMailChange(ctx, ctx.member.id))?.newAddress ?? null,
  }));

  api.member('POST /api/mail-change', {
    limit: FORM_LIMIT,
    prepare: (ctx, { body }) => tryPassword(ctx, ctx.member, body.password),
    async handle(tx, { body, prepared }) {
      const right = prepared && (await holdsPassword(tx, tx.member));
      const email = normaliseEmail(body.email);
      requireValid({
        email: await checkNewEmail(tx, email),
        password: right ? undefined : { fault: 'password_wrong' },
      });
      await requestMailChange(tx, email);
      return { pending: email };
    },
  });

  api.member('DELETE /api/mail-change', (tx) => cancelMailChange(tx, tx.member.id));

  api.anyone('POST /api/mail-change/do', {
    limit: LINK_LIMIT,
    handle: async (tx, { body, request }) => ({ email: await confirmMailChange(tx, body.token, request) }),
  });
}
