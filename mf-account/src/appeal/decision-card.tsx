import type { OwnSanction } from '@kindling/shared/contract';
import { TextAreaField } from '@kindling/shared/forms';
import { api, useAction } from '@kindling/shared/http';
import { useIntl, useT } from '@kindling/shared/i18n';
import { color } from '@kindling/shared/theme';
import { Card, Heading, Muted, Notice, Stack } from '@kindling/shared/ui';
import { useState, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { Form } from '../recovery/form';

const Words = styled.blockquote`
  margin: 0;
  padding-left: 12px;
  border-left: 3px solid ${color.border};
  overflow-wrap: anywhere;
  white-space: pre-line;
`;

export function DecisionCard({ token, given }: { token: string; given: OwnSanction }): ReactNode {
  const t = useT();
  const intl = useIntl();
  const [sanction, setSanction] = useState(given);
  const [text, setText] = useState('');
  const { id, kind, reason, note, removed, at, ends_at, lifted_at, appeal, appeal_text, answer } = sanction;
  const sending = useAction(async () =>
    setSanction(await api('POST /api/decisions/appeal', { body: { token, sanction: id, text } })),
  );
  const state = lifted_at || appeal === 'granted' ? 'lifted' : appeal;
  const until = ends_at && intl.formatDate(ends_at, { dateStyle: 'long', timeStyle: 'short' });

  return (
    <Card as="section" aria-label={t(`account.appeal.kind.${kind}`)}>
      <Stack $gap={12}>
        <div>
          <Heading>{t(`account.appeal.kind.${kind}`)}</Heading>
          <Muted $small>{intl.formatDate(at, { dateStyle: 'long' })}</Muted>
        </div>
        <p>{t('account.appeal.reason', { reason: t(`shared.reporting.reason.${reason}`) })}</p>
        {note && <Words>{note}</Words>}
        {removed.map((content) => (
          <p key={content}>{t(`account.appeal.removed.${content}`)}</p>
        ))}
        {until && !lifted_at && <p>{t('account.appeal.until', { until })}</p>}
        {appeal_text && (
          <>
            <strong>{t('account.appeal.text')}</strong>
            <Words>{appeal_text}</Words>
          </>
        )}
        <div role="status">{state && <Notice>{t(`account.appeal.state.${state}`)}</Notice>}</div>
        {answer && <Words>{answer}</Words>}
        {!state && (
          <Form state={sending} submitLabel={t('account.appeal.send')}>
            <TextAreaField
              rows={4}
              label={t('account.appeal.text')}
              hint={t('account.appeal.hint')}
              value={text}
              error={sending.error?.fields.text}
              onChange={({ target }) => setText(target.value)}
            />
          </Form>
        )}
      </Stack>
    </Card>
  );
}
