import { defineManifest, officeRoute } from '@kindling/shared/manifest';
import { ScrollText, Users } from 'lucide';

export const manifest = defineManifest({
  routes: [
    officeRoute({ name: 'admin', path: '/admin', title: 'Audit log', permit: ['owner'] }),
    officeRoute({ name: 'admin-audit', path: '/admin/audit', title: 'Audit log', permit: ['owner'] }),
    officeRoute({
      name: 'admin-members',
      path: '/admin/members',
      title: 'Members',
      permit: ['support', 'moderator', 'finance'],
    }),
    officeRoute({
      name: 'admin-member',
      path: '/admin/members/{id}',
      section: 'admin-members',
      title: 'Member',
      permit: ['support', 'moderator', 'finance'],
    }),
    officeRoute({
      name: 'admin-member-part',
      path: '/admin/members/{id}/{part}',
      section: 'admin-members',
      title: 'Member',
      permit: ['support', 'moderator', 'finance'],
    }),
  ],
  navigation: [
    { place: 'office', group: 'Members', route: 'admin-members', label: 'Members', icon: Users, order: 11 },
    {
      place: 'office',
      group: 'Installation',
      route: 'admin-audit',
      label: 'Audit log',
      icon: ScrollText,
      order: 93,
    },
  ],
});
