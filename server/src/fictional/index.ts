import { onSiteById } from '@kindling/shared/contract';
import { z } from 'zod';
import type { Api } from '../http/api';
import type { Domain } from '../http/domain';
import { officeFile } from '../office/files';
import { convertUpload } from '../photos/convert';
import { answer } from './answer';
import { readConversation, readSentPhoto, watchConversation } from './conversation';
import { createFictional, editFictional, setRetired } from './edit';
import { listInbox } from './inbox';
import { addFictionalPhoto, chooseMainPhoto, deleteFictionalPhoto } from './photos';
import { findFictional, listFictional } from './profiles';
import { fictionalFiles, inboxVisits } from './tables';

const CHAT = ['chat'] as const;
const PROFILES = '/api/admin/sites/{site}/fictional-profiles';
const INBOX = '/api/admin/sites/{site}/inbox';

function profileRoutes(api: Api): void {
  api.office(`GET ${PROFILES}`, CHAT, (ctx, { query }) => listFictional(ctx, query));
  api.office(`GET ${PROFILES}/countries`, CHAT, ({ site }) =>
    Promise.resolve({ countries: site.settings.countries }),
  );
  api.office(`GET ${PROFILES}/{id}`, CHAT, (ctx, { params }) => findFictional(ctx, params.id));
  api.office(`POST ${PROFILES}`, CHAT, (tx, { body }) => createFictional(tx, body));
  api.office(`PUT ${PROFILES}/{id}`, CHAT, (tx, { params, body }) => editFictional(tx, params.id, body));
  api.office(`PUT ${PROFILES}/{id}/retired`, CHAT, (tx, { params, body }) =>
    setRetired(tx, params.id, body.retired),
  );
  api.office(`POST ${PROFILES}/{id}/photos`, CHAT, {
    prepare: (_ctx, { file }) => convertUpload(file),
    handle: (tx, { params, prepared }) => addFictionalPhoto(tx, params.id, prepared),
  });
  api.office(`PUT ${PROFILES}/{id}/photos/{photo}/main`, CHAT, (tx, { params }) =>
    chooseMainPhoto(tx, params),
  );
  api.office(`DELETE ${PROFILES}/{id}/photos/{photo}`, CHAT, (tx, { params }) =>
    deleteFictionalPhoto(tx, params),
  );
}

function inboxRoutes(api: Api): void {
  api.office(`GET ${INBOX}`, CHAT, (ctx, { query }) => listInbox(ctx, query));
  api.office(`GET ${INBOX}/{id}`, CHAT, (ctx, { params, query }) =>
    readConversation(ctx, params.id, query.before),
  );
  api.office(`GET ${INBOX}/{id}/state`, CHAT, (ctx, { params }) => watchConversation(ctx, params.id));
  api.office(`POST ${INBOX}/{id}/answers`, CHAT, (tx, { params, body }) => answer(tx, params.id, body));
  officeFile(api, {
    path: `${INBOX}/{id}/photos/{file}`,
    summary: 'Look at a photo that was sent to a fictional profile',
    params: onSiteById.extend({ file: z.string().regex(/^\d{1,15}(-blurred)?$/) }),
    permit: CHAT,
    read: async (ctx, { id, file }) => ({ type: 'image/webp', content: await readSentPhoto(ctx, id, file) }),
  });
}

export const fictionalDomain: Domain = {
  name: 'fictional',
  // These are about fictional profiles and staff, so a member has nothing in them.
  personalData: { tables: [fictionalFiles, inboxVisits] },
  routes(api) {
    profileRoutes(api);
    inboxRoutes(api);
  },
};
