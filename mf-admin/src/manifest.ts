import { defineManifest, officeRoute } from '@kindling/shared/manifest';
import { ScrollText } from 'lucide';

export const manifest = defineManifest({
  routes: [
    officeRoute({ name: 'admin', path: '/admin', title: 'Audit log', permit: ['owner'] }),
    officeRoute({ name: 'admin-audit', path: '/admin/audit', title: 'Audit log', permit: ['owner'] }),
  ],
  navigation: [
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
