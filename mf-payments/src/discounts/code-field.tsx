import { RichText, useT } from '@kindling/shared/i18n';
import { size } from '@kindling/shared/theme';
import { Button, Notice, TextButton, TextField } from '@kindling/shared/ui';
import { Tag } from 'lucide';
import { useState, type ReactNode, type SyntheticEvent } from 'react';
import { styled } from 'styled-components';
import type { TypedCode } from './use-typed-code';

const MAX_CODE_LENGTH = 64;

const Form = styled.form`
  display: grid;
  grid-template-columns: 1fr auto;
  align-items: start;
  gap: 8px;

  button {
    min-height: ${size.control};
  }
`;

interface CodeFieldProps {
  code: string | undefined;
  verdict: TypedCode;
  /** The price that the member's own offer gives, if that is the lower one. */
  lowerPrice: string | undefined;
  onChange: (code: string | undefined) => void;
}

export function CodeField({ code, verdict, lowerPrice, onChange }: CodeFieldProps): ReactNode {
  const t = useT();
  const [text, setText] = useState(code ?? '');
  const { found, refusal, checking, recheck } = verdict;
  const typed = text.trim() || undefined;

  function apply(event: SyntheticEvent): void {
    event.preventDefault();
    if (typed === code) recheck();
    else onChange(typed);
  }

  function remove(): void {
    setText('');
    onChange(undefined);
  }

  return (
    <div aria-live="polite">
      {found ? (
        <Notice
          icon={Tag}
          action={
            <TextButton $alone onClick={remove}>
              {t('payments.code.remove')}
            </TextButton>
          }
        >
          <RichText id="payments.code.applied" values={{ code: found.code, share: found.percentage / 100 }} />{' '}
          {lowerPrice && t('payments.code.lower', { price: lowerPrice })}
        </Notice>
      ) : (
        <Form onSubmit={apply}>
          <TextField
            label={t('payments.code.label')}
            labelHidden
            placeholder={t('payments.code.label')}
            value={text}
            onChange={(event) => setText(event.target.value)}
            error={typed === code ? refusal : undefined}
            maxLength={MAX_CODE_LENGTH}
            autoCapitalize="characters"
            autoComplete="off"
            spellCheck={false}
          />
          <Button type="submit" variant="secondary" loading={checking}>
            {t('payments.code.apply')}
          </Button>
        </Form>
      )}
    </div>
  );
}
