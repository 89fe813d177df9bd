import { LanguageLinks } from '@kindling/shared/frame';
import { useT } from '@kindling/shared/i18n';
import { sameSitePath } from '@kindling/shared/manifest';
import { pathTo, useNavigate, useSearchParams } from '@kindling/shared/router';
import { Card, MenuItems, Page, PageTitle } from '@kindling/shared/ui';
import type { ReactNode } from 'react';

export function LanguagePage(): ReactNode {
  const t = useT();
  const navigate = useNavigate();
  const next = sameSitePath(useSearchParams()[0].get('next'));
  return (
    <Page $narrow>
      <PageTitle>{t('shell.language.title')}</PageTitle>
      <Card>
        <MenuItems $columns={2}>
          <LanguageLinks
            next={next}
            onChosen={() => void navigate(next ?? pathTo('index'), { replace: true })}
          />
        </MenuItems>
      </Card>
    </Page>
  );
}
