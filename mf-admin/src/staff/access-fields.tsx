import { Checkbox, Checkboxes, inWords, office, type Form } from '@kindling/shared/office';
import { ROLES, type Role } from '@kindling/shared/rules';
import { FieldError, FieldLabel } from '@kindling/shared/ui';
import type { ReactNode } from 'react';

const WORK: Record<Role, string> = {
  owner: 'Everything, staff and settings included',
  moderator: 'Reports, photos and bans',
  support: "Members' accounts, credits and data",
  chat: 'Answers for fictional profiles',
  finance: 'Orders, refunds and prices',
  marketing: 'Landers, mailings and revenue',
};

export interface Access {
  roles: Role[];
  /** Null is every site. */
  sites: string[] | null;
}

type AccessForm = Pick<Form<Access>, 'values' | 'set' | 'error'>;

export function AccessFields({ form: { values, set, error } }: { form: AccessForm }): ReactNode {
  const { staff, site, sites } = office();
  const toggle = (role: Role) => (checked: boolean) =>
    set({ roles: checked ? [...values.roles, role] : values.roles.filter((one) => one !== role) });

  return (
    <>
      <fieldset>
        <FieldLabel as="legend">Roles</FieldLabel>
        {ROLES.map((role) => (
          <Checkbox
            key={role}
            label={inWords(role)}
            hint={WORK[role]}
            checked={values.roles.includes(role)}
            onChange={toggle(role)}
          />
        ))}
        {error?.fields.roles && <FieldError>{error.fields.roles}</FieldError>}
      </fieldset>
      {values.sites && (
        <Checkboxes
          label="Sites"
          options={sites.map(({ name, domain }) => ({ value: domain, label: `${name} (${domain})` }))}
          value={values.sites}
          error={error?.fields.sites}
          onChange={(chosen) => set({ sites: chosen })}
        />
      )}
      {staff.everywhere && (
        <Checkbox
          label="Every site"
          hint="Also those that are made later"
          checked={values.sites === null}
          onChange={(checked) => set({ sites: checked ? null : [site.domain] })}
        />
      )}
    </>
  );
}
