import { color, fontSize, onPlum } from '@kindling/shared/theme';
import { session } from '@kindling/shared/session';
import { Card, Muted, Stack, TextField, type TextFieldProps } from '@kindling/shared/ui';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';

const Ground = styled.div`
  display: grid;
  flex: 1;
  grid-template-columns: minmax(0, 440px);
  place-content: center;
  gap: 16px;
  padding: 24px 16px;
  background: ${color.dock};

  h1 {
    font-size: ${fontSize.title};
  }
`;

const Brand = styled.p`
  ${onPlum}
  overflow-wrap: anywhere;
  font-size: ${fontSize.name};
  font-weight: 800;
  text-align: center;
`;

interface DoorProps {
  title: string;
  lead?: ReactNode;
  children: ReactNode;
}

/** The frame of the pages that come before a login. */
export function Door({ title, lead, children }: DoorProps): ReactNode {
  return (
    <Ground>
      <Brand>{session.site.settings.name} · Back office</Brand>
      <Card>
        <Stack>
          <Stack $gap={4}>
            <h1>{title}</h1>
            {lead && <Muted>{lead}</Muted>}
          </Stack>
          {children}
        </Stack>
      </Card>
    </Ground>
  );
}

export function CodeField(props: Omit<TextFieldProps, 'label'>): ReactNode {
  return (
    <TextField
      label="Code"
      hint="The six digits in your authenticator app."
      inputMode="numeric"
      autoComplete="one-time-code"
      {...props}
    />
  );
}
