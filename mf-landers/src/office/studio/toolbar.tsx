import type { EditedLander } from '@kindling/shared/contract';
import { api, useAction } from '@kindling/shared/http';
import { ConfirmButton, office, onSite, Row } from '@kindling/shared/office';
import { pathTo, useNavigate } from '@kindling/shared/router';
import { color } from '@kindling/shared/theme';
import { Button, Muted, Notice, Stack } from '@kindling/shared/ui';
import { useState, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { languageName } from './marks';
import { NewLander } from './new-lander';
import { PublishDialog } from './publish-dialog';
import { ShareDialog, type DraftLink } from './share-dialog';
import type { Draft } from './use-draft';

/** Stays in reach below a long form. */
const SaveBar = styled(Stack)`
  position: sticky;
  bottom: 0;
  z-index: 1;
  margin-inline: -8px;
  padding: 12px 8px;
  border-top: 1px solid ${color.line};
  background: ${color.page};
`;

/** `texts.nl.headline` becomes "Dutch headline". */
function fieldInWords(path: string): string {
  return path
    .replace(/^texts\.(\w\w)\./, (_, code: string) => `${languageName(code)} `)
    .replace('colors.accent', 'buttons')
    .replace('colors.', '');
}

/** Whatever passes the draft on saves it first, so that no one gets less than the editor sees. */
export function SaveActions({ draft }: { draft: Draft }): ReactNode {
  const [dialog, setDialog] = useState<'publish' | 'copy' | DraftLink>();
  const close = (): void => setDialog(undefined);
  const { run, busy, error } = useAction(async (then?: (saved: EditedLander) => unknown) => {
    const saved = await draft.save();
    await then?.(saved);
  });
  const share = async ({ id }: EditedLander): Promise<void> =>
    setDialog(await api('POST /api/admin/sites/{site}/landers/{id}/draft-links', { params: onSite({ id }) }));
  const download = ({ id }: EditedLander): void =>
    Object.assign(document.createElement('a'), {
      href: `/api/admin/sites/${office().site.id}/landers/${id}/file`,
      download: '',
    }).click();
  const more = {
    'Share the draft': share,
    'Make a copy': () => setDialog('copy'),
    'Export a file': download,
  };

  return (
    <>
      <Row>
        {Object.entries(more).map(([label, then]) => (
          <Button key={label} compact variant="quiet" onClick={() => run(then)}>
            {label}
          </Button>
        ))}
        <Retire draft={draft} />
      </Row>
      <SaveBar $gap={8}>
        {error && (
          <Notice tone="error">
            {error.message}
            {Object.entries(error.fields).map(([path, fault]) => (
              <div key={path}>
                <b>{fieldInWords(path)}:</b> {fault}
              </div>
            ))}
          </Notice>
        )}
        <Row>
          <Button compact onClick={() => run(() => setDialog('publish'))}>
            Publish
          </Button>
          <Button compact variant="secondary" loading={busy} disabled={!draft.unsaved} onClick={() => run()}>
            Save draft
          </Button>
          <Muted $small role="status">
            {draft.unsaved ? 'Not saved yet.' : 'Saved.'}
          </Muted>
        </Row>
      </SaveBar>
      {dialog === 'publish' && <PublishDialog draft={draft} onClose={close} />}
      {dialog === 'copy' && <NewLander copyOf={draft.lander} onClose={close} />}
      {typeof dialog === 'object' && <ShareDialog link={dialog} onClose={close} />}
    </>
  );
}

function Retire({ draft: { lander, show } }: { draft: Draft }): ReactNode {
  const navigate = useNavigate();
  const params = onSite({ id: lander.id });
  async function takeOffline(): Promise<void> {
    show(
      await api('POST /api/admin/sites/{site}/landers/{id}/offline', {
        params,
        body: { version: lander.version },
      }),
    );
  }
  async function remove(): Promise<void> {
    await api('DELETE /api/admin/sites/{site}/landers/{id}', { params });
    await navigate(pathTo('admin-landers'), { replace: true });
  }
  if (lander.state === 'draft') {
    return (
      <ConfirmButton label="Delete" question="Delete this draft?" onConfirm={remove}>
        It cannot be brought back.
      </ConfirmButton>
    );
  }
  return (
    lander.state === 'live' && (
      <ConfirmButton label="Take offline" question="Take this lander offline?" onConfirm={takeOffline}>
        Its address keeps working, with the template's own content. Scheduled versions are cancelled.
      </ConfirmButton>
    )
  );
}
