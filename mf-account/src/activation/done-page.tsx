import { useT } from '@kindling/shared/i18n';
import { Navigate, pathTo } from '@kindling/shared/router';
import { session } from '@kindling/shared/session';
import { ButtonLink, EmptyState, Page, TextLink } from '@kindling/shared/ui';
import { PartyPopper } from 'lucide';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';

export const ActivationDonePage = observer(function ActivationDonePage(): ReactNode {
  const t = useT();
  const user = session.user.current;
  if (user?.status === 'not_confirmed') return <Navigate replace to={pathTo('activate-error')} />;
  const hasPhoto = Boolean(user?.profile.main_image);
  return (
    <Page>
      <EmptyState
        asPage
        icon={PartyPopper}
        title={t('account.activation.done.title')}
        text={t('account.activation.done.text')}
      >
        <ButtonLink wide to={pathTo(hasPhoto ? 'members' : 'profile')}>
          {t(hasPhoto ? 'account.browse' : 'account.add_photo')}
        </ButtonLink>
        {!hasPhoto && (
          <TextLink $alone to={pathTo('members')}>
            {t('account.browse')}
          </TextLink>
        )}
      </EmptyState>
    </Page>
  );
});
