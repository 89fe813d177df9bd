import type { MailingStatus } from '@kindling/shared/contract';
import { inWords } from '@kindling/shared/office';
import { LANGUAGES } from '@kindling/shared/rules';
import { Tag } from '@kindling/shared/ui';
import type { ReactNode } from 'react';
import { languageName } from '../members/names';

const TONES = { draft: 'quiet', sending: 'warning', sent: 'new', stopped: 'danger' } as const;

export const LANGUAGE_NAMES = Object.fromEntries(
  LANGUAGES.map((code) => [code, languageName(code)] as const).sort(([, one], [, other]) =>
    one.localeCompare(other),
  ),
);

export function MailingTag({ status }: { status: MailingStatus }): ReactNode {
  return <Tag $tone={TONES[status]}>{inWords(status)}</Tag>;
}
