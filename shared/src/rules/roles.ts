export const ROLES = ['owner', 'moderator', 'support', 'chat', 'finance', 'marketing'] as const;

export type Role = (typeof ROLES)[number];

/** Who sees a site's revenue, beside its owners. */
export const REVENUE_ROLES: readonly Role[] = ['finance', 'marketing'];

/** An owner or one of these roles; or `everywhere`, an owner of every site, for what concerns the whole installation. */
export type Permit = readonly Role[] | 'everywhere';

export function isPermitted(staff: { roles: readonly Role[]; everywhere: boolean }, permit: Permit): boolean {
  const owns = staff.roles.includes('owner');
  if (permit === 'everywhere') return owns && staff.everywhere;
  return owns || staff.roles.some((role) => permit.includes(role));
}
