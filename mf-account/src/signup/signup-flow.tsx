import { useT } from '@kindling/shared/i18n';
import { pathTo } from '@kindling/shared/router';
import { session } from '@kindling/shared/session';
import { fontSize } from '@kindling/shared/theme';
import { ButtonLink, EmptyState, Stack } from '@kindling/shared/ui';
import { LockKeyhole } from 'lucide';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { CompleteStep } from './complete-step';
import { SignupForm } from './signup-form';

const Title = styled.h2`
  padding-right: 36px;
  font-size: ${fontSize.title};
`;

interface SignupFlowProps {
  asPage?: boolean;
  /** Called when a link leads out of the flow. */
  onLeave?: () => void;
}

export const SignupFlow = observer(function SignupFlow({ asPage, onLeave }: SignupFlowProps): ReactNode {
  const t = useT();
  const user = session.user.current;
  const { may_sign_up, name } = session.site.settings;

  if (user) return <CompleteStep email={user.email} asPage={asPage} onLeave={onLeave} />;
  if (!may_sign_up) {
    return (
      <EmptyState
        icon={LockKeyhole}
        asPage={asPage}
        title={t('account.signup.closed.title')}
        text={t('account.signup.closed.text', { site: name })}
      >
        <ButtonLink wide to={pathTo('login')} onClick={onLeave}>
          {t('shared.login')}
        </ButtonLink>
      </EmptyState>
    );
  }
  return (
    <Stack>
      <Title as={asPage ? 'h1' : 'h2'}>{t('account.signup.heading')}</Title>
      <SignupForm />
    </Stack>
  );
});
