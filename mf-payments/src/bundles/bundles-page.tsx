import { RichText, useT } from '@kindling/shared/i18n';
import { pathTo } from '@kindling/shared/router';
import { session } from '@kindling/shared/session';
import { from } from '@kindling/shared/theme';
import { ButtonLink, Icon, Muted, Notice, Page, PageTitle, Stack, TextLink } from '@kindling/shared/ui';
import { Coins, HeartHandshake, Repeat } from 'lucide';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { usePurchase } from '../purchase';
import { BundleList } from './bundle-list';
import { Perks } from './perks';

const Header = styled.div`
  display: grid;
  gap: 12px;

  ${from.md} {
    grid-template-columns: 1fr auto;
    align-items: center;
  }
`;

export const Balance = observer(function Balance(): ReactNode {
  const values = { credits: session.user.current?.credits ?? 0, cost: session.site.settings.message_credits };
  return (
    <Notice icon={Coins}>
      <RichText id="payments.balance" values={values} />
    </Notice>
  );
});

export function BundlesPage({
  title,
  lead,
  aside = <Balance />,
  children,
}: {
  title: string;
  lead: string;
  /** Beside the title, in place of the member's balance. */
  aside?: ReactNode;
  children: ReactNode;
}): ReactNode {
  const t = useT();
  return (
    <Page>
      <Header>
        <Stack $gap={4}>
          <PageTitle>{title}</PageTitle>
          <Muted>{lead}</Muted>
        </Stack>
        {aside}
      </Header>
      {children}
      <Muted $small>
        {t('payments.vat')} {session.site.settings.has_fictional_profiles && t('payments.fictional')}
      </Muted>
    </Page>
  );
}

const Shortcuts = styled.div`
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 4px 20px;
`;

export const CreditsPage = observer(function CreditsPage(): ReactNode {
  const t = useT();
  const { next } = usePurchase();
  return (
    <BundlesPage title={t('payments.credits.heading')} lead={t('payments.credits.lead')}>
      <BundleList />
      {session.user.current?.paid_user && (
        <Shortcuts>
          <ButtonLink compact variant="secondary" to={pathTo('credits-repeat-order', {}, { next })}>
            <Icon icon={Repeat} size={18} />
            {t('payments.repeat.title')}
          </ButtonLink>
          <TextLink $alone to={pathTo('transactions-history')}>
            {t('payments.history.title')}
          </TextLink>
        </Shortcuts>
      )}
      <Perks />
    </BundlesPage>
  );
});

export const PremiumPage = observer(function PremiumPage(): ReactNode {
  const t = useT();
  const lead = t(session.user.current?.paid_user ? 'payments.premium.already' : 'payments.premium.lead');
  const claim = session.site.settings.premium_match_claim;
  return (
    <BundlesPage title={t('payments.get_premium')} lead={lead}>
      <Perks />
      {claim !== null && (
        <Notice icon={HeartHandshake}>
          <RichText id="payments.premium.claim" values={{ share: claim / 100 }} />
        </Notice>
      )}
      <BundleList underBanner />
    </BundlesPage>
  );
});
