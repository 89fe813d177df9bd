import { ROLES } from '@kindling/shared/rules';
import { MINUTE } from '../base/clock';
import type { Api } from '../http/api';
import type { Domain } from '../http/domain';
import { acceptInvitation, prepareCredentials, readInvitation } from './accept';
import { invitationMail } from './invitations';
import { listStaff } from './list';
import { logInWith, proveLogin } from './login';
import { changeAccess, disableStaff, enableStaff, inviteStaff, resetStaff } from './manage';
import { changePassword, preparePassword } from './password';

const AT_THE_DOOR = { max: 60, window: 15 * MINUTE };

function doorRoutes(api: Api): void {
  api.anyone('POST /api/admin/login', {
    limit: AT_THE_DOOR,
    prepare: (ctx, { body }) => proveLogin(ctx, body),
    handle: (tx, { prepared, reply }) => logInWith(tx, prepared, reply),
  });

  api.anyone('POST /api/admin/invitation-checks', {
    limit: AT_THE_DOOR,
    handle: (tx, { body }) => readInvitation(tx, body.token),
  });

  api.anyone('POST /api/admin/invitation-acceptances', {
    limit: AT_THE_DOOR,
    prepare: (ctx, { body }) => prepareCredentials(ctx, body),
    handle: (tx, { body, prepared, reply }) => acceptInvitation(tx, body.token, prepared, reply),
  });

  api.staff('PUT /api/admin/password', ROLES, {
    limit: { max: 10, window: 15 * MINUTE },
    secret: true,
    prepare: (ctx, { body }) => preparePassword(ctx, body),
    handle: (tx, { prepared, request }) => changePassword(tx, prepared, request),
  });
}

function ownerRoutes(api: Api): void {
  api.staff('GET /api/admin/staff', ['owner'], (ctx, { query }) => listStaff(ctx, query));
  api.staff('POST /api/admin/staff', ['owner'], {
    secret: true,
    handle: (tx, { body, request }) => inviteStaff(tx, body, request),
  });
  api.staff('PUT /api/admin/staff/{id}', ['owner'], (tx, { params, body }) =>
    changeAccess(tx, params.id, body),
  );
  api.staff('PUT /api/admin/staff/{id}/disabled', ['owner'], (tx, { params }) => disableStaff(tx, params.id));
  api.staff('DELETE /api/admin/staff/{id}/disabled', ['owner'], (tx, { params }) =>
    enableStaff(tx, params.id),
  );
  api.staff('POST /api/admin/staff/{id}/resets', ['owner'], {
    secret: true,
    handle: (tx, { params, request }) => resetStaff(tx, params.id, request),
  });
}

export const staffDomain: Domain = {
  name: 'staff',
  jobs: [invitationMail],
  routes(api) {
    doorRoutes(api);
    ownerRoutes(api);
  },
};
