import type { NavigationItem, RouteDeclaration } from '@kindling/shared/manifest';

/** Each built-in page's place in the footer. Pricing and complaints come between them. */
const FOOTER_ORDER = {
  terms: 10,
  privacy: 20,
  cookies: 30,
  ban: 40,
  'return-policy': 70,
  faq: 80,
  service: 90,
} as const;

const slugs = Object.keys(FOOTER_ORDER) as (keyof typeof FOOTER_ORDER)[];
const open = { layout: 'default', access: 'anyone', traits: ['indexable'] } as const;

export const writtenRoutes: RouteDeclaration[] = [
  ...slugs.map((slug) => ({
    ...open,
    name: `pages-${slug}`,
    path: `/pages/${slug}`,
    data: [`/api/pages/${slug}?region={region}`],
  })),
  { ...open, name: 'token', path: '/{token}', data: ['/api/pages/{token}?author=operator'] },
];

export const writtenNavigation: NavigationItem[] = slugs.map((slug) => ({
  place: 'footer',
  route: `pages-${slug}`,
  label: `shell.footer.${slug.replace('-', '_')}`,
  order: FOOTER_ORDER[slug],
}));
