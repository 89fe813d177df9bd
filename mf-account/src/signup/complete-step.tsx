import { RichText, useT } from '@kindling/shared/i18n';
import { hasRoute, pathTo } from '@kindling/shared/router';
import { session } from '@kindling/shared/session';
import { ButtonLink, EmptyState, Notice, TextLink } from '@kindling/shared/ui';
import { MailCheck, PartyPopper, PencilLine, Send } from 'lucide';
import { observer } from 'mobx-react-lite';
import { useEffect, useRef, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { MailHelp } from '../activation/mail-help';
import type { FlowProps } from './signup-flow';

const Step = styled.div`
  outline: 0;
`;

export const CompleteStep = observer(function CompleteStep({ store, asPage, onLeave }: FlowProps): ReactNode {
  const t = useT();
  const step = useRef<HTMLDivElement>(null);
  // The button that had the focus left with the previous step.
  useEffect(() => step.current?.focus(), []);
  useEffect(() => (asPage ? undefined : session.modals.finish()), [asPage]);

  const user = session.user.current;
  const email = user?.status === 'not_confirmed' ? user.email : undefined;
  const { to, liked = [] } = store.handover;
  const suggests = store.wantsMatches && hasRoute('signup-matches');
  const onward = suggests
    ? pathTo('signup-matches', {}, { liked: liked.join(',') || undefined })
    : pathTo('members');

  function leave(): void {
    store.forget();
    onLeave?.();
  }

  return (
    <Step ref={step} tabIndex={-1}>
      <EmptyState
        icon={email ? MailCheck : PartyPopper}
        asPage={asPage}
        title={t(email ? 'account.signup.complete.title' : 'account.signup.ready')}
        text={
          email ? (
            <RichText id="account.signup.complete.text" values={{ email }} />
          ) : (
            t('account.activation.done.text')
          )
        }
      >
        {store.messageFate === 'sent' && <Notice icon={Send}>{t('account.signup.message.sent')}</Notice>}
        {store.messageFate === 'draft' && (
          <Notice icon={PencilLine}>
            {t('account.signup.message.draft')}{' '}
            <TextLink to={pathTo('members-id-chat', { id: to })} onClick={leave}>
              {t('account.signup.message.open')}
            </TextLink>
          </Notice>
        )}
        <ButtonLink wide to={onward} onClick={leave}>
          {t(suggests ? 'account.signup.matches' : 'account.browse')}
        </ButtonLink>
        {email && <MailHelp email={email} />}
      </EmptyState>
    </Step>
  );
});
