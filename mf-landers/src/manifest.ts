import { defineManifest } from '@kindling/shared/manifest';
import { TEMPLATES } from './templates';

const landerRoutes = TEMPLATES.map(({ name, texts }) => ({
  name: `landers-${name}`,
  path: `/landers/${name}/{slug?}`,
  layout: 'lander',
  access: 'anyone',
  title: texts.headline?.message,
  data: [`/api/landers/${name}?slug={slug}`],
  traits: ['server-rendered'],
}) as const);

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
  ],
  templates: TEMPLATES,
});
