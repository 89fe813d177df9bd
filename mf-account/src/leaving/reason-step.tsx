import { useT } from '@kindling/shared/i18n';
import { pathTo } from '@kindling/shared/router';
import { LEAVING_REASONS, type LeavingReason } from '@kindling/shared/rules';
import { color, radius, size } from '@kindling/shared/theme';
import { Button, ButtonLink, Heading, Notice, Stack } from '@kindling/shared/ui';
import { useState, type ReactNode } from 'react';
import { styled } from 'styled-components';

const Reason = styled.label`
  display: flex;
  align-items: center;
  gap: 12px;
  min-height: ${size.control};
  padding: 8px 16px;
  border: 1.5px solid ${color.line};
  border-radius: ${radius.field};
  background: ${color.surface};
  cursor: pointer;

  &:has(:checked) {
    border-color: ${color.text};
  }

  input {
    flex: none;
    width: 20px;
    height: 20px;
    margin: 0;
    accent-color: ${color.text};
  }
`;

export function ReasonStep({ onChosen }: { onChosen: (reason: LeavingReason) => void }): ReactNode {
  const t = useT();
  const [reason, setReason] = useState<LeavingReason>();
  const [tried, setTried] = useState(false);
  return (
    <Stack
      as="form"
      onSubmit={(event) => {
        event.preventDefault();
        if (reason) onChosen(reason);
        else setTried(true);
      }}
    >
      <Heading id="leaving-why">{t('account.leaving.why')}</Heading>
      <Stack $gap={8} role="radiogroup" aria-labelledby="leaving-why">
        {LEAVING_REASONS.map((option) => (
          <Reason key={option}>
            <input
              type="radio"
              name="reason"
              checked={option === reason}
              onChange={() => setReason(option)}
            />
            {t(`account.leaving.reason.${option}`)}
          </Reason>
        ))}
      </Stack>
      {tried && !reason && <Notice tone="error">{t('account.leaving.choose')}</Notice>}
      <Stack $gap={8}>
        <Button wide type="submit">
          {t('account.leaving.continue')}
        </Button>
        <ButtonLink wide variant="plain" to={pathTo('settings')}>
          {t('account.leaving.keep')}
        </ButtonLink>
      </Stack>
    </Stack>
  );
}
