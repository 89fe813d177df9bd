import type { NetworkEntry } from '@kindling/shared/contract';
import { api } from '@kindling/shared/http';
import { Checkbox, Columns, FormDialog, onSite, TextArea, useForm } from '@kindling/shared/office';
import { NETWORK_VALUES, POSTBACK_EVENTS, POSTBACK_MACROS, type PostbackEvent } from '@kindling/shared/rules';
import { Muted, Stack, TextField } from '@kindling/shared/ui';
import type { ReactNode } from 'react';
import { EVENT_NAMES, VALUE_NAMES } from './words';

const EXAMPLE = 'https://network.example/pb?id={clickid}';
const MACROS = [...POSTBACK_MACROS, 'utm_campaign'].map((macro) => `{${macro}}`).join(' ');

const EVENT_HINTS: Partial<Record<PostbackEvent, string>> = {
  confirmed: 'The e-mail address is confirmed.',
  sale: 'Every sale, the first one too.',
  refund: 'Chargebacks too. The amount is what went back.',
};

type Typed = Pick<NetworkEntry, 'name' | 'code' | 'disabled' | 'postbacks' | 'placeholders'>;

const BLANK: Typed = { name: '', code: '', disabled: false, postbacks: {}, placeholders: {} };

interface NetworkDialogProps {
  /** Left out for a new one. */
  network?: NetworkEntry;
  onSaved: () => void;
  onClose: () => void;
}

export function NetworkDialog({ network, onSaved, onClose }: NetworkDialogProps): ReactNode {
  const form = useForm<Typed & { version: number }>(network ?? { ...BLANK, version: 0 }, async (body) => {
    await (network
      ? api('PUT /api/admin/sites/{site}/networks/{id}', { params: onSite({ id: network.id }), body })
      : api('POST /api/admin/sites/{site}/networks', { params: onSite(), body }));
    onSaved();
    onClose();
  });
  const { postbacks, placeholders } = form.values;

  return (
    <FormDialog title={network?.name ?? 'A new network'} form={form} action="Save" onClose={onClose}>
      <TextField label="Name" {...form.text('name')} />
      {network ? (
        <Checkbox
          label="Disabled"
          hint="Its links count as from no known network, its key stops working, and it gets no postbacks."
          {...form.check('disabled')}
        />
      ) : (
        <TextField
          label="Code"
          hint="Its links carry this as network=…, so it cannot change later."
          autoCapitalize="none"
          {...form.text('code')}
        />
      )}

      <Stack $gap={4}>
        <h3>Postbacks</h3>
        <Muted $small>
          An address for each event that the network wants to hear of, such as {EXAMPLE}. Macros: {MACROS} and
          any other utm_ value.
        </Muted>
      </Stack>
      {POSTBACK_EVENTS.map((event) => (
        <TextArea
          key={event}
          label={EVENT_NAMES[event]}
          hint={EVENT_HINTS[event]}
          rows={postbacks[event] ? 3 : 1}
          inputMode="url"
          autoCapitalize="none"
          spellCheck={false}
          value={postbacks[event] ?? ''}
          error={form.error?.fields[`postbacks.${event}`]}
          onChange={({ target }) => form.set({ postbacks: { ...postbacks, [event]: target.value } })}
        />
      ))}

      <Stack $gap={4}>
        <h3>Its placeholders</h3>
        <Muted $small>
          What the network replaces in a link, in its own notation, such as {'{click_id}'}. The link builder
          starts from these.
        </Muted>
      </Stack>
      <Columns $min={140}>
        {NETWORK_VALUES.map((name) => (
          <TextField
            key={name}
            label={VALUE_NAMES[name]}
            autoCapitalize="none"
            value={placeholders[name] ?? ''}
            error={form.error?.fields[`placeholders.${name}`]}
            onChange={({ target }) => form.set({ placeholders: { ...placeholders, [name]: target.value } })}
          />
        ))}
      </Columns>
    </FormDialog>
  );
}
