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
async function download(token: string | undefined): Promise<void> {
  const request = token
    ? fetch('/api/decisions/data', {
        method: 'POST',
        headers: { 'content-type': 'application/json' },
        body: JSON.stringify({ token }),
      })
    : fetch('/api/account/data');
  const response = await request.catch(offline);
  if (!response.ok) throw new ApiError(response.status, (await response.json()) as Failure);
  const link = document.createElement('a');
  link.href = URL.createObjectURL(await response.blob().catch(offline));
  link.download = `${location.hostname}.zip`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_FILE_MS);
}

/** The token of a mailed decision stands in for a login. */
export function DownloadButton({ token }: { token?: string }): ReactNode {
  const t = useT();
  const { run, busy, error } = useAction(download);
  return (
    <>
      <div>
        <Button compact variant="quiet" loading={busy} onClick={() => run(token)}>
          <Icon icon={Download} size={18} />
          {t('account.leaving.download')}
        </Button>
      </div>
      {error && <Notice tone="error">{error.message}</Notice>}
    </>
  );
}
