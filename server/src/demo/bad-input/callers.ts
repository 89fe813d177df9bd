import { LOGIN_COOKIE } from '../../accounts/logins';
import { STAFF_COOKIE } from '../../office/logins';
import type { TestServer } from '../../testing/test-server';
import { createToken } from '../../tokens/tokens';
import { DEMO_PARTNER_KEY } from '../seed/credentials';
import { MAIN_SITE } from '../seed/sites';
import type { Records } from './records';
import type { Input } from './requests';
import type { Route } from './routes';

export interface Callers {
  /** Those of someone who may make this call. A call for anyone is made as a member, unless its input says otherwise. */
  headersFor(route: Route, input: Pick<Input, 'caller'>): Record<string, string>;
}

export async function callersOf(server: TestServer, { member, newcomer, owner }: Records): Promise<Callers> {
  const token = await createToken(server.services, { name: 'bad input', packages: null });
  const proofs: Record<string, Record<string, string>> = {
    login: { cookie: `${LOGIN_COOKIE}=${member.cookies[LOGIN_COOKIE]}` },
    newcomer: { cookie: `${LOGIN_COOKIE}=${newcomer.cookies[LOGIN_COOKIE]}` },
    staff: { cookie: `${STAFF_COOKIE}=${owner.cookies[STAFF_COOKIE]}` },
    token: { authorization: `Bearer ${token.secret}` },
    partner: { authorization: `Bearer ${DEMO_PARTNER_KEY}` },
  };
  return {
    headersFor: ({ security }, { caller }) => ({
      host: MAIN_SITE.domain,
      ...proofs[caller ?? security ?? 'login'],
    }),
  };
}
