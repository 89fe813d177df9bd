import type { Mailing, MailingDraft } from '@kindling/shared/contract';
import { api, useAction, useAnswer } from '@kindling/shared/http';
import {
  Columns,
  ConfirmButton,
  Loaded,
  office,
  OfficeForm,
  OfficePage,
  onSite,
  Panel,
  useForm,
} from '@kindling/shared/office';
import { pathTo, useNavigate, useRoute } from '@kindling/shared/router';
import { color, radius } from '@kindling/shared/theme';
import { Button, Notice } from '@kindling/shared/ui';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { useLastAnswer } from '../use-last-answer';
import { Draft } from './draft';
import { DraftFields, draftOf } from './draft-fields';
import { MailingTag } from './marks';
import { Progress } from './progress';

const BLANK: MailingDraft = {
  type: 'news',
  language: 'en',
  subject: '',
  text: '',
  button: '',
  link: '/members',
};

const Frame = styled.iframe`
  width: 100%;
  height: 620px;
  border: 1px solid ${color.line};
  border-radius: ${radius.banner};
`;

const back = (): { to: string; label: string } => ({ to: pathTo('admin-mailings'), label: 'Mailings' });

function useCreate(): (draft: MailingDraft) => Promise<void> {
  const navigate = useNavigate();
  return async (body) => {
    const { id } = await api('POST /api/admin/sites/{site}/mailings', { params: onSite(), body });
    await navigate(pathTo('admin-mailing', { id }), { replace: true });
  };
}

function NewMailing(): ReactNode {
  const form = useForm(BLANK, useCreate());
  return (
    <OfficePage title="New mailing" lead="Nothing is sent until you have seen the preview." back={back()}>
      <Panel title="Write">
        <OfficeForm form={form} action="Save and preview">
          <DraftFields form={form} />
        </OfficeForm>
      </Panel>
    </OfficePage>
  );
}

function Actions({ mailing }: { mailing: Mailing }): ReactNode {
  const navigate = useNavigate();
  const copy = useAction(useCreate());
  async function remove(): Promise<void> {
    await api('DELETE /api/admin/sites/{site}/mailings/{id}', { params: onSite({ id: mailing.id }) });
    await navigate(pathTo('admin-mailings'), { replace: true });
  }
  return (
    <>
      <Button compact variant="quiet" loading={copy.busy} onClick={() => copy.run(draftOf(mailing))}>
        Make a copy
      </Button>
      {mailing.status === 'draft' && (
        <ConfirmButton label="Delete" question="Delete this draft?" onConfirm={remove}>
          It cannot be brought back.
        </ConfirmButton>
      )}
      {copy.error && <Notice tone="error">{copy.error.message}</Notice>}
    </>
  );
}

function StoredMailing({ id }: { id: number }): ReactNode {
  const answer = useLastAnswer(
    useAnswer('GET /api/admin/sites/{site}/mailings/{id}', { params: onSite({ id }) }),
    id,
  );
  const { data, reload } = answer;
  return (
    <OfficePage
      title={data?.subject ?? 'Mailing'}
      lead={data && <MailingTag status={data.status} />}
      back={back()}
      actions={data && <Actions mailing={data} />}
    >
      <Loaded answer={answer}>
        {(mailing) => (
          <Columns $min={400} key={mailing.version}>
            {mailing.status === 'draft' ? (
              <Draft mailing={mailing} onChange={reload} />
            ) : (
              <Progress mailing={mailing} onChange={reload} />
            )}
            <Panel title="Preview" lead="The mail as it is saved, with your name in place of the member's.">
              <Frame title="The mail" src={`/api/admin/sites/${office().site.id}/mailings/${id}/preview`} />
            </Panel>
          </Columns>
        )}
      </Loaded>
    </OfficePage>
  );
}

export default function MailingPage(): ReactNode {
  const id = useRoute()?.params.id;
  return id === 'new' ? <NewMailing /> : <StoredMailing key={id} id={Number(id)} />;
}
