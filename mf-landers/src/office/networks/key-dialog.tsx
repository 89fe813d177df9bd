import type { NetworkEntry } from '@kindling/shared/contract';
import { api } from '@kindling/shared/http';
import {
  ConfirmButton,
  CopyField,
  office,
  OfficeDialog,
  OfficeForm,
  onSite,
  Row,
  useForm,
} from '@kindling/shared/office';
import { Muted, Notice } from '@kindling/shared/ui';
import { useState, type ReactNode } from 'react';

function exampleCall(key: string): string {
  return [
    `curl ${office().site.origin}/api/partner/signups`,
    `-H 'Authorization: Bearer ${key}'`,
    `-H 'Content-Type: application/json'`,
    `-d '{"email": "ann@example.com", "language": "en", "clickid": "c-1"}'`,
  ].join(' \\\n  ');
}

interface KeyDialogProps {
  network: NetworkEntry;
  onChanged: () => void;
  onClose: () => void;
}

export function KeyDialog({ network, onChanged, onClose }: KeyDialogProps): ReactNode {
  const params = onSite({ id: network.id });
  const [key, setKey] = useState<string>();

  async function issue(): Promise<void> {
    setKey((await api('POST /api/admin/sites/{site}/networks/{id}/key', { params })).key);
    onChanged();
  }
  const revoke = (): Promise<void> =>
    api('DELETE /api/admin/sites/{site}/networks/{id}/key', { params }).then(onChanged);
  const first = useForm({}, issue);

  return (
    <OfficeDialog title={`Partner key of ${network.name}`} onClose={onClose}>
      <p>
        With a key, the network can begin a sign-up with only an e-mail address. That address is mailed a link
        to finish it.
      </p>
      {network.disabled && <Notice>The network is disabled, so its key is refused.</Notice>}
      {key && <CopyField label="Key" value={key} hint="Shown only now. Give it to the network alone." />}
      {!key && !network.has_key && <OfficeForm form={first} action="Issue a key" />}
      {!key && network.has_key && (
        <Row>
          <ConfirmButton label="Replace key" question="Replace the key?" onConfirm={issue}>
            The present key stops working at once.
          </ConfirmButton>
          <ConfirmButton label="Revoke key" question="Revoke the key?" onConfirm={revoke}>
            The network can begin no more sign-ups. Its links and postbacks go on.
          </ConfirmButton>
        </Row>
      )}
      <CopyField label="How to call it" rows={7} value={exampleCall(key ?? 'THE_KEY')} />
      <Muted $small>
        Only email is required; language, clickid, ref and sub1 to sub3 are optional. The answer is 204 when
        accepted, 401 for a wrong key, 403 on an invite-only site, 422 for an invalid address, and 429 above
        1,000 calls an hour.
      </Muted>
    </OfficeDialog>
  );
}
