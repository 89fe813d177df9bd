import { useT } from '@kindling/shared/i18n';
import { color, fontSize, size } from '@kindling/shared/theme';
import { Card, FieldError, Muted } from '@kindling/shared/ui';
import { useId, type ReactNode } from 'react';
import { styled } from 'styled-components';
import type { Mandate } from './use-mandate';

const Choice = styled.label`
  display: flex;
  align-items: center;
  gap: 12px;
  min-height: ${size.target};
  margin-top: 8px;
  font-weight: 700;
  cursor: pointer;

  input {
    flex: none;
    width: 24px;
    height: 24px;
    accent-color: ${color.link};
  }
`;

const Title = styled.h2`
  margin-bottom: 6px;
  font-size: ${fontSize.body};
  font-weight: 700;
`;

export function Authorization({ form, text }: { form: Mandate; text: string }): ReactNode {
  const t = useT();
  const id = useId();
  const { value, error } = form.field('mandate');
  return (
    <Card>
      <Title>{t('payments.debit.mandate')}</Title>
      <Muted $small id={id}>
        {text}
      </Muted>
      <Choice>
        <input
          type="checkbox"
          checked={value === text}
          aria-invalid={Boolean(error)}
          aria-describedby={error ? `${id}-fault` : id}
          onChange={({ target }) => form.set('mandate', target.checked ? text : '')}
        />
        {t('payments.debit.authorize')}
      </Choice>
      {error && <FieldError id={`${id}-fault`}>{error}</FieldError>}
    </Card>
  );
}
