import { useT } from '@kindling/shared/i18n';
import { pathTo } from '@kindling/shared/router';
import { Button, EmptyState, Muted, Notice, Page, PageTitle, TextLink } from '@kindling/shared/ui';
import { MailCheck } from 'lucide';
import { useState, type ReactNode } from 'react';
import { ComplaintForm, type Receipt } from './complaint-form';

function comeIntoView(receipt: HTMLElement | null): void {
  receipt?.focus();
}

export default function ComplaintsPage(): ReactNode {
  const t = useT();
  const [receipt, setReceipt] = useState<Receipt>();
  if (receipt) {
    const { email, reference } = receipt;
    return (
      <Page key="receipt" ref={comeIntoView} tabIndex={-1}>
        <EmptyState
          asPage
          icon={MailCheck}
          title={t('shell.complaints.receipt.title', { reference: String(reference) })}
          text={
            email ? t('shell.complaints.receipt.mailed', { email }) : t('shell.complaints.receipt.anonymous')
          }
        >
          <Button wide variant="quiet" onClick={() => setReceipt(undefined)}>
            {t('shell.complaints.receipt.another')}
          </Button>
        </EmptyState>
      </Page>
    );
  }
  return (
    <Page $narrow>
      <PageTitle>{t('shell.complaints.title')}</PageTitle>
      <Muted>
        {t('shell.complaints.lead')} <TextLink to={pathTo('pages-ban')}>{t('shell.footer.ban')}</TextLink>
      </Muted>
      <Notice>{t('shell.complaints.danger')}</Notice>
      <ComplaintForm onSent={setReceipt} />
    </Page>
  );
}
