import type { LogoKind } from '@kindling/shared/contract';
import { api, useAction } from '@kindling/shared/http';
import { Columns, ConfirmButton, onSite, Panel, Row } from '@kindling/shared/office';
import { DEFAULT_PALETTE, type Palette } from '@kindling/shared/rules';
import { color, fontSize, radius } from '@kindling/shared/theme';
import { Button, FieldError, Muted, Stack } from '@kindling/shared/ui';
import { useRef, type ReactNode } from 'react';
import { styled } from 'styled-components';
import type { SetupProps } from './edited';

const SLOTS = {
  logo: {
    title: 'Logo',
    hint: 'For the top bar. A wide logo replaces the name; a square one stands beside it.',
  },
  on_dark: {
    title: 'Logo on dark',
    hint: 'For landers, mail and dark mode. Without it, a wide logo gets a white plate there.',
  },
  icon: {
    title: 'Icon',
    hint: 'A square of 512 pixels, for tabs and home screens. Without it, the logo is used.',
  },
} satisfies Record<LogoKind, object>;

const Slot = styled(Stack)`
  h3 {
    font-size: ${fontSize.small};
  }
`;

const Ground = styled.div<{ $plum: string | false }>`
  display: grid;
  place-items: center;
  height: 104px;
  padding: 16px;
  border: 1px solid ${color.line};
  border-radius: ${radius.banner};
  background: ${({ $plum }) => $plum || '#fffaf2'};
  color: ${({ $plum }) => ($plum ? '#d9cce6' : '#675775')};

  img {
    width: 100%;
    height: 64px;
    object-fit: contain;
  }
`;

function LogoSlot({ kind, setup, onSaved }: SetupProps & { kind: LogoKind }): ReactNode {
  const { title, hint } = SLOTS[kind];
  const path = setup.logos[kind];
  const { plum = DEFAULT_PALETTE.plum } = setup.settings.colors as Partial<Palette>;
  const picker = useRef<HTMLInputElement>(null);
  const target = { params: onSite({ kind }), query: { version: setup.version } };
  const upload = useAction(async (file: File) => {
    const body = new FormData();
    body.append('file', file);
    onSaved(await api('PUT /api/admin/sites/{site}/setup/logos/{kind}', { ...target, body }));
  });

  return (
    <Slot $gap={8} role="group" aria-label={title}>
      <h3>{title}</h3>
      <Ground $plum={kind === 'on_dark' && plum}>{path ? <img src={path} alt={title} /> : 'None yet'}</Ground>
      <Row>
        <input
          ref={picker}
          hidden
          type="file"
          aria-label={`${title} file`}
          accept=".png,.svg,.jpg,.jpeg,.webp,.avif,.gif"
          onChange={({ target: input }) => {
            if (input.files?.[0]) upload.run(input.files[0]);
            input.value = '';
          }}
        />
        <Button compact variant="quiet" loading={upload.busy} onClick={() => picker.current?.click()}>
          {path ? 'Replace' : 'Upload'}
        </Button>
        {path && (
          <ConfirmButton
            label="Remove"
            variant="plain"
            question={`Remove the ${title.toLowerCase()}?`}
            onConfirm={() => api('DELETE /api/admin/sites/{site}/setup/logos/{kind}', target).then(onSaved)}
          >
            The site stops showing it at once.
          </ConfirmButton>
        )}
      </Row>
      {upload.error ? (
        <FieldError>{upload.error.fields.file ? 'The file is empty.' : upload.error.message}</FieldError>
      ) : (
        <Muted $small>{hint}</Muted>
      )}
    </Slot>
  );
}

export function LogoPanel(props: SetupProps): ReactNode {
  return (
    <Panel title="Logos" lead="PNG or SVG with a transparent ground looks best. An upload is live at once.">
      <Columns $min={220}>
        {(Object.keys(SLOTS) as LogoKind[]).map((kind) => (
          <LogoSlot key={kind} kind={kind} {...props} />
        ))}
      </Columns>
    </Panel>
  );
}
