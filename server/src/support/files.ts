import { onSite, onSiteById } from '@kindling/shared/contract';
import { z } from 'zod';
import { notFound, StaffRefusal } from '../base/refusal';
import type { Api } from '../http/api';
import { exportMember } from '../leaving/archive';
import { officeFile } from '../office/files';
import { photoStorageKey } from '../photos/files';
import { requireMember } from './find';

export function supportFiles(api: Api): void {
  officeFile(api, {
    path: '/api/admin/sites/{site}/members/{id}/data',
    summary: "Download a member's data, private messages included",
    params: onSiteById,
    permit: ['support'],
    async read(ctx, { id }) {
      const member = await requireMember(ctx, id);
      if (member.profile.status === 'erased') {
        throw new StaffRefusal(409, 'member_left', 'This member is erased.');
      }
      ctx.audit.subject = id;
      return {
        type: 'application/zip',
        content: exportMember({ ...ctx, member }),
        headers: { 'content-disposition': `attachment; filename="member-${id}.zip"` },
      };
    },
  });

  // `/media` serves only the photos of the host's own site, and staff work on any site from one host.
  officeFile(api, {
    path: '/api/admin/sites/{site}/media/{filename}',
    summary: 'See a profile photo',
    params: onSite.extend({ filename: z.string().regex(/^[\w-]+(\.\w+)*$/) }),
    permit: ['support', 'moderator', 'finance', 'chat'],
    async read({ storage, site }, { filename }) {
      const content = await storage.get(photoStorageKey(site.id, filename));
      if (!content) throw notFound();
      return { type: 'image/webp', content, headers: { 'cache-control': 'private, max-age=3600' } };
    },
  });
}
