import { mayOpen } from '@kindling/shared/office';
import { useRoute } from '@kindling/shared/router';
import { session } from '@kindling/shared/session';
import { from } from '@kindling/shared/theme';
import { EmptyState } from '@kindling/shared/ui';
import { Lock } from 'lucide';
import { useEffect, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { MAIN_ID } from '../frame/use-arrival';
import { Sidebar } from './sidebar';

const Columns = styled.div`
  display: flex;
  flex: 1;
  flex-direction: column;

  ${from.lg} {
    flex-direction: row;
  }
`;

const Main = styled.main`
  display: flex;
  flex: 1;
  flex-direction: column;
  min-width: 0;
  outline: 0;
`;

/** The layout of the back office, which is in English. It is loaded only there. */
export default function OfficeFrame({ children }: { children: ReactNode }): ReactNode {
  const route = useRoute()?.route;
  const { office } = session;
  const inside = office !== undefined && route?.access !== 'anyone';
  const title = [route?.title, office?.site.name, 'Back office'].filter(Boolean).join(' · ');
  useEffect(() => {
    document.title = title;
  }, [title]);

  return (
    <Columns>
      {inside && <Sidebar office={office} />}
      <Main id={MAIN_ID} tabIndex={-1}>
        {inside && route && !mayOpen(route.name) ? (
          <EmptyState asPage icon={Lock} title="Not for your role" text="An owner can give you access." />
        ) : (
          children
        )}
      </Main>
    </Columns>
  );
}
