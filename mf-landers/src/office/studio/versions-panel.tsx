import type { LanderVersion } from '@kindling/shared/contract';
import { api } from '@kindling/shared/http';
import {
  Checkbox,
  ConfirmButton,
  DialogButton,
  formatMoment,
  FormDialog,
  Grid,
  onSite,
  Panel,
  useForm,
  type Column,
} from '@kindling/shared/office';
import { Tag } from '@kindling/shared/ui';
import type { ReactNode } from 'react';
import type { Draft } from './use-draft';

interface VersionProps {
  draft: Draft;
  version: LanderVersion;
}

function Restore({
  draft: { lander, replace },
  version,
  onClose,
}: VersionProps & { onClose: () => void }): ReactNode {
  const form = useForm(
    { publish: lander.state === 'live' && version.state === 'earlier' },
    async ({ publish }) => {
      const params = onSite({ id: lander.id, publication: version.id });
      const body = { version: lander.version, publish };
      replace(
        await api('POST /api/admin/sites/{site}/landers/{id}/publications/{publication}/restore', {
          params,
          body,
        }),
      );
      onClose();
    },
  );
  return (
    <FormDialog title={`Restore version ${version.number}?`} form={form} action="Restore" onClose={onClose}>
      <p>It takes the place of the draft. Changes that were never published are lost.</p>
      <Checkbox label="Publish it at once" {...form.check('publish')} />
    </FormDialog>
  );
}

function VersionAction({ draft, version }: VersionProps): ReactNode {
  async function cancel(): Promise<void> {
    const params = onSite({ id: draft.lander.id, publication: version.id });
    const lander = await api('DELETE /api/admin/sites/{site}/landers/{id}/publications/{publication}', {
      params,
    });
    // This says nothing of whether the editor has seen the latest draft.
    draft.show({ ...lander, version: draft.lander.version });
  }
  if (version.state === 'scheduled') {
    return (
      <ConfirmButton label="Unschedule" question={`Unschedule version ${version.number}?`} onConfirm={cancel}>
        It will not go live, and leaves this list. The draft stays as it is.
      </ConfirmButton>
    );
  }
  return (
    version.content && (
      <DialogButton label="Restore">
        {(close) => <Restore draft={draft} version={version} onClose={close} />}
      </DialogButton>
    )
  );
}

function headlineOf({ content }: LanderVersion): string {
  if (!content) return 'Taken offline';
  return (
    content.texts.en?.headline ??
    Object.values(content.texts).find(({ headline }) => headline)?.headline ??
    "The template's own"
  );
}

export function VersionsPanel({ draft }: { draft: Draft }): ReactNode {
  const columns: Column<LanderVersion>[] = [
    {
      title: 'Version',
      kind: 'unbroken',
      cell: ({ number, state }) => (
        <>
          {number} {state === 'live' && <Tag $tone="new">Showing</Tag>}
          {state === 'scheduled' && <Tag $tone="premium">Waiting</Tag>}
        </>
      ),
    },
    { title: 'Headline', cell: headlineOf },
    { title: 'From', kind: 'unbroken', cell: ({ live_from }) => formatMoment(live_from) },
    { title: 'By', cell: ({ author }) => author },
    { title: 'Action', cell: (version) => <VersionAction draft={draft} version={version} /> },
  ];
  return (
    <Panel title="Versions" lead="Each publication is kept.">
      <Grid
        label="Versions"
        columns={columns}
        rows={draft.lander.versions}
        empty="Nothing has been published yet."
      />
    </Panel>
  );
}
