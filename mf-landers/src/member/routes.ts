import type { RouteDeclaration } from '@kindling/shared/manifest';

const page = {
  layout: 'lander',
  access: 'anyone',
  title: 'landers.member.title',
  traits: ['server-rendered'],
} as const;
const MEMBER = '/api/members/{id}/landing';

export const memberRoutes = [
  {
    ...page,
    name: 'members-id-landing',
    path: '/members/{id}/landing',
    data: [MEMBER, '/api/landers/landing'],
  },
  { ...page, name: 'members-id-signup', path: '/members/{id}/signup', data: [MEMBER, '/api/landers/signup'] },
  {
    ...page,
    name: 'members-id-landing2',
    path: '/members/{id}/landing2/{slug?}',
    data: [MEMBER, '/api/landers/landing2?slug={slug}'],
  },
  {
    ...page,
    name: 'members-id-landing3',
    path: '/members/{id}/landing3/{slug?}',
    data: [MEMBER, '/api/landers/landing3?slug={slug}'],
  },
] as const satisfies RouteDeclaration[];
