import type { ProviderName, ProviderSetUp } from '@kindling/shared/contract';
import { api, useAction, useAnswer } from '@kindling/shared/http';
import {
  ConfirmButton,
  DialogButton,
  Facts,
  formatMoment,
  FormDialog,
  Loaded,
  onSite,
  Panel,
  useForm,
} from '@kindling/shared/office';
import { Button, Muted, Notice, TextField } from '@kindling/shared/ui';
import { useState, type ReactNode } from 'react';
import { PaymentsPage } from './payments-page';

interface About {
  title: string;
  lead: string;
  hook: string;
  events?: string;
  refunds: string;
  /** The first names the account. */
  fields: [Field, ...Field[]];
}

const LABELS = {
  shop_id: 'Shop ID',
  signature_key: 'Signature key',
  api_user: 'API user (optional)',
  api_password: 'API password (optional)',
  client_id: 'Client ID',
  client_secret: 'Secret',
  webhook_id: 'Webhook ID',
};
type Field = keyof typeof LABELS;

const SECRETS: Field[] = ['signature_key', 'api_password', 'client_secret'];

const ABOUT: Record<ProviderName, About> = {
  verotel: {
    title: 'Cards',
    lead: 'Through Verotel FlexPay, with one-click payments.',
    hook: 'Postback address',
    refunds: 'Full ones are paid automatically, partial ones by staff',
    fields: ['shop_id', 'signature_key', 'api_user', 'api_password'],
  },
  yoursafe: {
    title: 'iDEAL',
    lead: 'Through YoursafeDirect, a brand of Verotel. For the Netherlands, in euros.',
    hook: 'Postback address',
    refunds: 'Paid by staff',
    fields: ['shop_id', 'signature_key'],
  },
  paypal: {
    title: 'PayPal',
    lead: 'PayPal restricts sexual content, so get its approval first.',
    hook: 'Webhook address',
    events: 'Checkout order approved, and every Payment capture event',
    refunds: 'Paid automatically',
    fields: ['client_id', 'client_secret', 'webhook_id'],
  },
};

const SOURCES: Record<ProviderSetUp['source'], string> = {
  site: 'This site’s own',
  installation: 'The installation’s',
  none: 'None, so members are not offered this method',
  unreadable: 'Unreadable, because the encryption key has changed. Enter them again.',
};

interface ProviderProps {
  setUp: ProviderSetUp;
  onChange: () => void;
}

function KeysDialog({ setUp, onChange, onClose }: ProviderProps & { onClose: () => void }): ReactNode {
  const { provider, version, source } = setUp;
  const { title, fields } = ABOUT[provider];
  const empty = Object.fromEntries(fields.map((field) => [field, ''])) as Record<Field, string>;
  const form = useForm(empty, async (keys) => {
    await api('PUT /api/admin/sites/{site}/payment-providers/{provider}', {
      params: { ...onSite(), provider },
      body: { ...keys, version },
    });
    onChange();
    onClose();
  });
  return (
    <FormDialog title={`${title}: this site’s keys`} form={form} action="Save keys" onClose={onClose}>
      <Muted $small>
        Keys are stored encrypted and never shown again.
        {source === 'site' && ' A field that you leave empty stays as it is.'}
      </Muted>
      {fields.map((field) => (
        <TextField
          key={field}
          label={LABELS[field]}
          type={SECRETS.includes(field) ? 'password' : 'text'}
          autoComplete={SECRETS.includes(field) ? 'new-password' : 'off'}
          spellCheck={false}
          {...form.text(field)}
        />
      ))}
    </FormDialog>
  );
}

function ProviderPanel({ setUp, onChange }: ProviderProps): ReactNode {
  const { provider, source, version, account_ending, changed_at } = setUp;
  const { title, lead, hook, events, refunds, fields } = ABOUT[provider];
  const params = { ...onSite(), provider };
  const [accepted, setAccepted] = useState(false);
  const trial = useAction(async () => {
    setAccepted(false);
    await api('POST /api/admin/sites/{site}/payment-providers/{provider}/trials', { params });
    setAccepted(true);
  });
  const remove = (): Promise<void> =>
    api('DELETE /api/admin/sites/{site}/payment-providers/{provider}', { params, body: { version } }).then(
      onChange,
    );

  const actions = (
    <>
      <DialogButton label={changed_at ? 'Change keys' : 'Enter keys'}>
        {(close) => <KeysDialog setUp={setUp} onChange={onChange} onClose={close} />}
      </DialogButton>
      {account_ending && (
        <Button compact variant="quiet" loading={trial.busy} onClick={() => trial.run()}>
          Try keys
        </Button>
      )}
      {changed_at && (
        <ConfirmButton
          label="Remove keys"
          question={`Remove this site’s keys for ${title}?`}
          onConfirm={remove}
        >
          The installation’s keys apply again, if it has any. News of refunds and chargebacks of earlier
          orders can then no longer be verified.
        </ConfirmButton>
      )}
    </>
  );
  return (
    <Panel title={title} lead={lead} actions={actions}>
      <Facts
        of={{
          Keys: SOURCES[source],
          [LABELS[fields[0]]]: account_ending && `Ends in ${account_ending}`,
          Changed: changed_at && formatMoment(changed_at),
          Refunds: account_ending && (setUp.pays_refunds ? refunds : 'Paid by staff'),
          [hook]: <code>{setUp.hook_url}</code>,
          Events: events,
        }}
      />
      {accepted && <Notice>The provider accepts these keys.</Notice>}
      {trial.error && <Notice tone="error">{trial.error.message}</Notice>}
    </Panel>
  );
}

export default function ProvidersPage(): ReactNode {
  const answer = useAnswer('GET /api/admin/sites/{site}/payment-providers', { params: onSite() });
  return (
    <PaymentsPage lead="A method is offered once its provider has keys.">
      <Loaded answer={answer}>
        {({ providers }) =>
          providers.map((setUp) => (
            <ProviderPanel
              key={`${setUp.provider} ${setUp.version}`}
              setUp={setUp}
              onChange={answer.reload}
            />
          ))
        }
      </Loaded>
    </PaymentsPage>
  );
}
