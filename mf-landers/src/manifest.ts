import { defineManifest, officeRoute } from '@kindling/shared/manifest';
import { PanelsTopLeft } from 'lucide';
import { memberRoutes } from './member/routes';
import { TEMPLATES } from './templates';

const landerRoutes = TEMPLATES.map(
  ({ name, texts, data = [] }) =>
    ({
      name: `landers-${name}`,
      path: `/landers/${name}/{slug?}`,
      layout: 'lander',
      access: 'anyone',
      title: texts.headline?.message,
      data: [`/api/landers/${name}?slug={slug}&draft={draft}`, ...data],
      traits: ['server-rendered'],
    }) as const,
);

const studio = { permit: ['marketing'], section: 'admin-landers' } as const;

export const manifest = defineManifest({
  routes: [
    {
      name: 'index',
      path: '/',
      layout: 'lander',
      access: 'visitors',
      traits: ['server-rendered', 'indexable', 'entry-warning'],
    },
    ...landerRoutes,
    ...memberRoutes,
    officeRoute({ name: 'admin-landers', path: '/admin/landers', title: 'Landers', permit: ['marketing'] }),
    officeRoute({ ...studio, name: 'admin-landers-edit', path: '/admin/landers/edit/{id}', title: 'Lander' }),
    officeRoute({
      ...studio,
      name: 'admin-landers-tests',
      path: '/admin/landers/tests',
      title: 'Split tests',
    }),
    officeRoute({ ...studio, name: 'admin-landers-funnel', path: '/admin/landers/funnel', title: 'Funnel' }),
    officeRoute({ ...studio, name: 'admin-landers-links', path: '/admin/landers/links', title: 'Links' }),
    officeRoute({
      ...studio,
      name: 'admin-landers-networks',
      path: '/admin/landers/networks',
      title: 'Affiliates',
    }),
  ],
  navigation: [
    {
      place: 'office',
      group: 'Marketing',
      route: 'admin-landers',
      label: 'Landers',
      icon: PanelsTopLeft,
      order: 50,
    },
  ],
  templates: TEMPLATES,
});
