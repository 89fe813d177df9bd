import type { Permit } from '@kindling/shared/rules';
import type { FastifyRequest } from 'fastify';
import type { Services } from '../base/services';
import { officeContext, staffContext, type OfficeContext, type StaffContext } from '../office/access';
import { recordAct } from '../office/audit';
import { partnerContext, type PartnerContext } from '../partners/keys';
import { tokenContext, type TokenContext } from '../tokens/tokens';
import { memberContext, siteContext, type MemberContext, type SiteContext } from './context';
import { memberAsCaller } from './idempotency';

/** Who may make a call. */
export interface Door<Ctx extends Services> {
  enter: (request: FastifyRequest) => Promise<Ctx>;
  /** How the OpenAPI document says so. */
  described: { security: Record<string, []>[]; 'x-permit'?: Permit };
  /** Whom limits and idempotency keys belong to. */
  callerOf?: (ctx: Ctx) => string;
  /** Its callers prove themselves without a cookie, so other sites may send to it. */
  crossSite?: boolean;
  /** Runs after the handler, in a write's transaction. */
  leave?: (ctx: Ctx, request: FastifyRequest, action: string) => Promise<void>;
}

export const ANYONE: Door<SiteContext> = { enter: siteContext, described: { security: [] } };

export const MEMBERS: Door<MemberContext> = {
  enter: memberContext,
  described: { security: [{ login: [] }] },
  callerOf: ({ member }) => memberAsCaller(member.id),
};

export const TOKENS: Door<TokenContext> = {
  enter: tokenContext,
  described: { security: [{ token: [] }] },
  callerOf: ({ token }) => `token ${token.id}`,
};

export const PARTNERS: Door<PartnerContext> = {
  enter: partnerContext,
  described: { security: [{ partner: [] }] },
  callerOf: ({ network }) => `network ${network.id}`,
  crossSite: true,
};

function backOffice<Ctx extends StaffContext>(
  permit: Permit,
  enter: (request: FastifyRequest, permit: Permit) => Promise<Ctx>,
): Door<Ctx> {
  return {
    enter: (request) => enter(request, permit),
    described: { security: [{ staff: [] }, { token: [] }], 'x-permit': permit },
    callerOf: ({ actor }) => `staff ${actor.id ?? actor.name}`,
    async leave(ctx, { method, url }, action) {
      if (method === 'GET' && Object.keys(ctx.audit).length === 0) return;
      // A query may hold what was searched for, such as a member's address.
      await recordAct(ctx, { action, call: `${method} ${url.replace(/\?.*/, '')}` });
    },
  };
}

export const staffDoor = (permit: Permit): Door<StaffContext> => backOffice(permit, staffContext);

export const officeDoor = (permit: Permit): Door<OfficeContext> => backOffice(permit, officeContext);
