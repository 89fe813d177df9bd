import type { Office } from '../manifest';

export function anOffice(staff: Partial<Office['staff']> = {}): Office {
  const site = {
    id: 1,
    name: 'Kindling',
    domain: 'kindling.example',
    origin: 'https://kindling.example',
    time_zone: 'Europe/Amsterdam',
  };
  return {
    staff: {
      id: 1,
      name: 'The owner',
      email: 'owner@staff.example',
      roles: ['owner'],
      everywhere: true,
      ...staff,
    },
    site,
    sites: [site],
  };
}
