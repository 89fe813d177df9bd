import { RichText } from '@kindling/shared/i18n';
import { Muted, TextButton, TextField, type TextFieldProps } from '@kindling/shared/ui';
import { useRef, useState, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { didYouMean } from './did-you-mean';

const Suggestion = styled(Muted)`
  margin-top: 6px;
  overflow-wrap: anywhere;
`;

interface EmailFieldProps extends Omit<TextFieldProps, 'value' | 'onChange'> {
  value: string;
  onChange: (value: string) => void;
}

export function EmailField({ value, onChange, ...field }: EmailFieldProps): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  // Half an address always looks wrong, so it is judged once the member has left it or sent it.
  const [settled, setSettled] = useState(value);
  const meant = !field.readOnly && (value === settled || field.error) ? didYouMean(value) : undefined;

  function accept(address: string): void {
    onChange(address);
    input.current?.focus();
  }

  return (
    <div>
      {/* Members log in with their address, so that is what a password manager must keep. */}
      <TextField
        autoComplete="username"
        {...field}
        ref={input}
        name="email"
        type="email"
        required
        value={value}
        onChange={(event) => onChange(event.target.value)}
        onBlur={() => setSettled(value)}
      />
      <div aria-live="polite">
        {meant && (
          <Suggestion $small>
            <RichText
              id="account.signup.did_you_mean"
              values={{
                email: meant,
                fix: (parts: ReactNode[]) => <TextButton onClick={() => accept(meant)}>{parts}</TextButton>,
              }}
            />
          </Suggestion>
        )}
      </div>
    </div>
  );
}
