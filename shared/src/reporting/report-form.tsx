import { TextAreaField } from '@kindling/shared/forms';
import { useAction } from '@kindling/shared/http';
import { useT } from '@kindling/shared/i18n';
import { color, radius, size } from '@kindling/shared/theme';
import { Button, FieldError, FieldLabel, Heading, Notice, Stack } from '@kindling/shared/ui';
import { useId, useState, type ReactNode, type SyntheticEvent } from 'react';
import { styled } from 'styled-components';
import { REPORT_REASONS, type ReportReason } from '../rules';

const Title = styled(Heading)`
  padding-right: ${size.target};
  overflow-wrap: anywhere;
`;

const Reason = styled.label`
  display: flex;
  align-items: center;
  gap: 12px;
  min-height: ${size.target};
  padding: 4px 12px;
  border-radius: ${radius.field};
  cursor: pointer;

  input {
    flex: none;
    width: 20px;
    height: 20px;
    margin: 0;
    accent-color: ${color.text};
  }

  &:has(:checked) {
    background: ${color.goldSoft};
  }
`;

export interface Complaint {
  reason: ReportReason;
  details: string;
}

interface ReportFormProps {
  title: string;
  onSend: (complaint: Complaint) => Promise<void>;
}

export function ReportForm({ title, onSend }: ReportFormProps): ReactNode {
  const t = useT();
  const id = useId();
  const [reason, setReason] = useState<ReportReason>();
  const [details, setDetails] = useState('');
  const [tried, setTried] = useState(false);
  const { run, busy, error } = useAction(onSend);
  const fault = error?.fields.details;

  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    // The dialog may stand inside another form's component.
    event.stopPropagation();
    setTried(true);
    if (reason) run({ reason, details });
  }

  return (
    <Stack as="form" onSubmit={submit}>
      <Title>{title}</Title>
      <fieldset>
        <FieldLabel as="legend">{t('shared.reporting.reason')}</FieldLabel>
        {REPORT_REASONS.map((option) => (
          <Reason key={option}>
            <input type="radio" name={id} checked={option === reason} onChange={() => setReason(option)} />
            {t(`shared.reporting.reason.${option}`)}
          </Reason>
        ))}
        {tried && !reason && <FieldError>{t('shared.reporting.reason_required')}</FieldError>}
      </fieldset>
      <TextAreaField
        label={t('shared.reporting.details')}
        hint={t('shared.reporting.privacy')}
        error={fault}
        rows={2}
        dir="auto"
        value={details}
        onChange={(event) => setDetails(event.target.value)}
      />
      {error && !fault && <Notice tone="error">{error.message}</Notice>}
      <Button type="submit" loading={busy}>
        {t('shared.reporting.send')}
      </Button>
    </Stack>
  );
}
