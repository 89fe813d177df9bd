import { RichText, useT } from '@kindling/shared/i18n';
import { pathTo } from '@kindling/shared/router';
import { session } from '@kindling/shared/session';
import { ButtonLink, EmptyState, TextLink } from '@kindling/shared/ui';
import { MailCheck } from 'lucide';
import { useEffect, useRef, type ReactNode } from 'react';
import { styled } from 'styled-components';

const Step = styled.div`
  outline: 0;
`;

interface CompleteStepProps {
  email: string;
  asPage: boolean | undefined;
  onLeave: (() => void) | undefined;
}

export function CompleteStep({ email, asPage, onLeave }: CompleteStepProps): ReactNode {
  const t = useT();
  const step = useRef<HTMLDivElement>(null);
  // The button that had the focus left with the form.
  useEffect(() => step.current?.focus(), []);
  useEffect(() => (asPage ? undefined : session.modals.finish()), [asPage]);

  return (
    <Step ref={step} tabIndex={-1}>
      <EmptyState
        icon={MailCheck}
        asPage={asPage}
        title={t('account.signup.complete.title')}
        text={<RichText id="account.signup.complete.text" values={{ email }} />}
      >
        <ButtonLink wide to={pathTo('profile')} onClick={onLeave}>
          {t('account.add_photo')}
        </ButtonLink>
        <TextLink $alone to={pathTo('members')} onClick={onLeave}>
          {t('account.browse')}
        </TextLink>
      </EmptyState>
    </Step>
  );
}
