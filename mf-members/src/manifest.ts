import { defineManifest } from '@kindling/shared/manifest';
import { Search } from 'lucide';

export const manifest = defineManifest({
  routes: [
    {
      name: 'members',
      path: '/members',
      layout: 'default',
      access: 'anyone',
      title: 'members.search.name',
      data: [
        '/api/members?fallback=preferences&gender={gender}&country={country}&countryregion={countryregion}&min_age={min_age}&max_age={max_age}',
      ],
      traits: ['members-area'],
    },
    {
      name: 'members-id',
      path: '/members/{id}',
      layout: 'default',
      access: 'anyone',
      title: 'members.profile.name',
      section: 'members',
      data: ['/api/members/{id}'],
      traits: ['members-area', 'action-bar'],
    },
    {
      name: 'match-finder',
      path: '/match-finder',
      layout: 'default',
      access: 'members',
      title: 'members.finder.name',
      section: 'members',
      data: ['/api/match-finder/answers'],
    },
    {
      name: 'signup-matches',
      path: '/signup-matches',
      layout: 'default',
      access: 'members',
      title: 'members.newcomer.title',
      section: 'members',
      data: ['/api/signup-matches?liked={liked}'],
    },
  ],
  navigation: [
    {
      place: 'main',
      route: 'members',
      label: 'members.search.name',
      shortLabel: 'members.search.short_name',
      icon: Search,
      order: 10,
    },
  ],
});
