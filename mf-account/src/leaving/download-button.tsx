import type { Failure } from '@kindling/shared/contract';
import { ApiError, useAction } from '@kindling/shared/http';
import { useT } from '@kindling/shared/i18n';
import { Button, Icon, Notice } from '@kindling/shared/ui';
import { Download } from 'lucide';
import type { ReactNode } from 'react';

/** Some browsers read the file only once the member has chosen where to keep it. */
const KEEP_FILE_MS = 10 * 60_000;

function offline(): never {
  throw new ApiError(0);
}

/** A plain link would show a refusal as a page of JSON. */
async function download(): Promise<void> {
  const response = await fetch('/api/account/data').catch(offline);
  if (!response.ok) throw new ApiError(response.status, (await response.json()) as Failure);
  const link = document.createElement('a');
  link.href = URL.createObjectURL(await response.blob().catch(offline));
  link.download = `${location.hostname}.zip`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_FILE_MS);
}

export function DownloadButton(): ReactNode {
  const t = useT();
  const { run, busy, error } = useAction(download);
  return (
    <>
      <div>
        <Button compact variant="quiet" loading={busy} onClick={() => run()}>
          <Icon icon={Download} size={18} />
          {t('account.leaving.download')}
        </Button>
      </div>
      {error && <Notice tone="error">{error.message}</Notice>}
    </>
  );
}
