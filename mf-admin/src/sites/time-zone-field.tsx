import { SelectField } from '@kindling/shared/ui';
import type { ReactNode } from 'react';
import type { Edited } from './edited';

export function TimeZoneField({ value, onChange, ...field }: Edited<string>): ReactNode {
  const zones = [...new Set(['UTC', value, ...Intl.supportedValuesOf('timeZone')])].sort();
  return (
    <SelectField {...field} value={value} onChange={({ target }) => onChange(target.value)}>
      {zones.map((zone) => (
        <option key={zone} value={zone}>
          {zone.replaceAll('_', ' ')}
        </option>
      ))}
    </SelectField>
  );
}
