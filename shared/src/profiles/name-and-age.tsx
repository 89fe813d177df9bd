import { RichText } from '@kindling/shared/i18n';
import type { ReactNode } from 'react';
import type { ProfileSummary } from '../contract';

/** The name in bold, and the age unless the site hides it. */
export function NameAndAge({ name, age }: Pick<ProfileSummary, 'name' | 'age'>): ReactNode {
  return age === null ? <b>{name}</b> : <RichText id="shared.name_and_age" values={{ name, age }} />;
}
