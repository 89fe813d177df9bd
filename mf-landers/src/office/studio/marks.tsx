import type { ListedLander } from '@kindling/shared/contract';
import { formatMoment, inWords, Row } from '@kindling/shared/office';
import { Tag } from '@kindling/shared/ui';
import type { ReactNode } from 'react';
import { TEMPLATES } from '../../templates';

const TONES = { draft: 'quiet', scheduled: 'premium', live: 'new', offline: 'danger' } as const;

const languages = new Intl.DisplayNames('en', { type: 'language' });

export function languageName(code: string): string {
  return languages.of(code) ?? code;
}

export function templateLabel(name: string): string {
  return TEMPLATES.find((template) => template.name === name)?.label ?? name;
}

export function LanderState({
  lander: { state, changed, scheduled_at },
}: {
  lander: ListedLander;
}): ReactNode {
  return (
    <Row as="span">
      {state !== 'scheduled' && <Tag $tone={TONES[state]}>{inWords(state)}</Tag>}
      {scheduled_at && <Tag $tone={TONES.scheduled}>Scheduled for {formatMoment(scheduled_at)}</Tag>}
      {changed && (state === 'live' || state === 'scheduled') && <Tag $tone="quiet">Unpublished changes</Tag>}
    </Row>
  );
}
