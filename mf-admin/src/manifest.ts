import { defineManifest, officeRoute } from '@kindling/shared/manifest';
import { Globe, ScrollText, Settings, ShieldCheck, Users } from 'lucide';

export const manifest = defineManifest({
  routes: [
    officeRoute({
      name: 'admin-moderation',
      path: '/admin/moderation',
      title: 'Moderation',
      permit: ['moderator'],
    }),
    officeRoute({
      name: 'admin-moderation-decided',
      path: '/admin/moderation/decided',
      title: 'Decided cases',
      permit: ['moderator'],
    }),
    officeRoute({
      name: 'admin-moderation-sanctions',
      path: '/admin/moderation/sanctions',
      title: 'Sanctions',
      permit: ['moderator'],
    }),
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
    officeRoute({ name: 'admin-site', path: '/admin/site/{tab?}', title: 'Site', permit: ['owner'] }),
    officeRoute({ name: 'admin-sites', path: '/admin/sites', title: 'Sites', permit: 'everywhere' }),
  ],
  navigation: [
    { place: 'office', group: 'Set-up', route: 'admin-site', label: 'Site', icon: Settings, order: 70 },
    { place: 'office', group: 'Installation', route: 'admin-sites', label: 'Sites', icon: Globe, order: 90 },
    {
      place: 'office',
      group: 'Members',
      route: 'admin-moderation',
      label: 'Moderation',
      icon: ShieldCheck,
      order: 10,
    },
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
