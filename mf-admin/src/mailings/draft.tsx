import type { Mailing } from '@kindling/shared/contract';
import { api, useAction } from '@kindling/shared/http';
import {
  ConfirmButton,
  formatCount,
  office,
  OfficeForm,
  onSite,
  Panel,
  Row,
  useForm,
} from '@kindling/shared/office';
import { Button, Muted, Notice, Stack } from '@kindling/shared/ui';
import { useState, type ReactNode } from 'react';
import { languageName } from '../members/names';
import { DraftFields, draftOf } from './draft-fields';

export interface MailingProps {
  mailing: Mailing;
  onChange: () => void;
}

function Sending({ mailing, onChange, unsaved }: MailingProps & { unsaved: boolean }): ReactNode {
  const { id, version, recipients, type, language } = mailing;
  const params = onSite({ id });
  const [tested, setTested] = useState(false);
  const test = useAction(() =>
    api('POST /api/admin/sites/{site}/mailings/{id}/tests', { params }).then(() => setTested(true)),
  );
  const send = (): Promise<void> =>
    api('POST /api/admin/sites/{site}/mailings/{id}/send', { params, body: { version } }).then(onChange);
  const members = `${formatCount(recipients)} ${recipients === 1 ? 'member' : 'members'}`;

  return (
    <Panel title="Send" lead={`${members} opted in to ${type} in ${languageName(language)}.`}>
      <Row>
        <Button compact variant="quiet" disabled={unsaved} loading={test.busy} onClick={() => test.run()}>
          Send me a test
        </Button>
        <ConfirmButton
          label="Send"
          question={`Send this to ${members}?`}
          disabled={unsaved || recipients === 0}
          onConfirm={send}
        >
          “{mailing.subject}” goes out once, by mail or push as each has chosen. You can stop it, but what has
          gone cannot be called back.
        </ConfirmButton>
      </Row>
      {test.error && <Notice tone="error">{test.error.message}</Notice>}
      <Muted $small role="status">
        {unsaved ? 'Save your changes first.' : tested && `A test is on its way to ${office().staff.email}.`}
      </Muted>
    </Panel>
  );
}

export function Draft({ mailing, onChange }: MailingProps): ReactNode {
  const { id, version } = mailing;
  const form = useForm(draftOf(mailing), (draft) =>
    api('PUT /api/admin/sites/{site}/mailings/{id}', {
      params: onSite({ id }),
      body: { ...draft, version },
    }).then(onChange),
  );
  const unsaved = JSON.stringify(form.values) !== JSON.stringify(draftOf(mailing));
  return (
    <Stack>
      <Panel title="Write">
        <OfficeForm form={form} action="Save and preview">
          <DraftFields form={form} />
        </OfficeForm>
      </Panel>
      <Sending mailing={mailing} onChange={onChange} unsaved={unsaved} />
    </Stack>
  );
}
