import type { LinkChoices } from '@kindling/shared/contract';
import { SelectField } from '@kindling/shared/ui';
import type { ComponentProps, ReactNode } from 'react';
import { TEMPLATES } from '../../templates';

type Lander = LinkChoices['landers'][number];

/** The choice that asks for a path. */
export const OTHER_PAGE = 'other';

export function pathOf({ template, slug }: Lander): string {
  return `/landers/${template}/${slug}`;
}

export function PageSelect({
  landers,
  ...select
}: { landers: Lander[] } & ComponentProps<'select'>): ReactNode {
  return (
    <SelectField label="Page" {...select}>
      <option value="/">The home page</option>
      {landers.length > 0 && (
        <optgroup label="Your landers">
          {landers.map((lander) => (
            <option key={pathOf(lander)} value={pathOf(lander)}>
              {lander.template}/{lander.slug}
              {!lander.live && ' (not live)'}
            </option>
          ))}
        </optgroup>
      )}
      <optgroup label="Templates, with their default content">
        {TEMPLATES.map(({ name, label }) => (
          <option key={name} value={`/landers/${name}`}>
            {label}
          </option>
        ))}
      </optgroup>
      <option value={OTHER_PAGE}>Another page of this site</option>
    </SelectField>
  );
}
