import { RichText, useMoney, useT } from '@kindling/shared/i18n';
import { pathTo } from '@kindling/shared/router';
import { session } from '@kindling/shared/session';
import { ButtonLink, Notice } from '@kindling/shared/ui';
import { MessageCircle } from 'lucide';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { BundleList } from '../bundles/bundle-list';
import { BundlesPage } from '../bundles/bundles-page';
import { Perks } from '../bundles/perks';
import { usePurchase } from '../purchase';

const Join = styled(ButtonLink)`
  align-self: center;
`;

export const PricingPage = observer(function PricingPage(): ReactNode {
  const t = useT();
  const money = useMoney();
  const { settings } = session.site;
  const member = session.user.current;
  const country =
    usePurchase().country ??
    settings.countries.find((served) => served === member?.profile.country) ??
    settings.geoip_selected_country;
  const lowest = settings.minimum_message_costs[country];

  const cost = lowest && (
    <Notice icon={MessageCircle}>
      <RichText
        id="payments.pricing.message"
        values={{
          cost: settings.message_credits,
          price: money({ amount: lowest.costs, currency: lowest.currency }),
        }}
      />
    </Notice>
  );
  return (
    <BundlesPage
      title={t('payments.pricing')}
      lead={t('payments.pricing.lead', { credits: settings.signup_credits })}
      aside={cost}
    >
      <BundleList />
      <Perks />
      {!member && <Join to={pathTo('signup')}>{t('payments.pricing.join')}</Join>}
    </BundlesPage>
  );
});
