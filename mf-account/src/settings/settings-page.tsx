import { useAnswer } from '@kindling/shared/http';
import { useT } from '@kindling/shared/i18n';
import { session } from '@kindling/shared/session';
import { from } from '@kindling/shared/theme';
import { Page, PageTitle, Stack } from '@kindling/shared/ui';
import { observer } from 'mobx-react-lite';
import { useEffect, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { LeavingSection } from '../leaving/leaving-section';
import { AccountSection } from './account-section';
import { BlockedSection } from './blocked-section';
import { Contents } from './contents';
import { LoginsSection } from './logins-section';
import { PrivacySection } from './privacy-section';
import { ProfileSection } from './profile-section';

const Column = styled(Page)`
  max-width: 960px;
`;

const Columns = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-items: start;
  gap: 16px;

  section:focus {
    outline: 0;
  }

  ${from.md} {
    grid-template-columns: 240px minmax(0, 1fr);
    gap: 24px;
  }
`;

export const SettingsPage = observer(function SettingsPage(): ReactNode {
  const t = useT();
  const user = session.user.current;
  const logins = useAnswer('GET /api/logins');
  // The browser looked for the section of a link before this page was there.
  useEffect(() => {
    document.getElementById(location.hash.slice(1))?.scrollIntoView();
  }, []);

  if (!user) return null;
  return (
    <Column>
      <PageTitle>{t('account.settings.title')}</PageTitle>
      <Columns>
        <Contents />
        <Stack>
          <AccountSection user={user} onPasswordChanged={logins.reload} />
          <PrivacySection user={user} />
          <ProfileSection />
          <BlockedSection />
          <LoginsSection {...logins} />
          <LeavingSection />
        </Stack>
      </Columns>
    </Column>
  );
});
