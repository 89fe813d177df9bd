import type { ApiError } from '@kindling/shared/http';
import { useT } from '@kindling/shared/i18n';
import { color } from '@kindling/shared/theme';
import { CloudOff, RotateCw } from 'lucide';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import type { IconData } from '../manifest';
import { Button } from './button';
import { Icon } from './icon';
import { Heading, Muted } from './layout';

const Column = styled.div`
  display: flex;
  flex-direction: column;
  align-items: center;
  gap: 12px;
  width: 100%;
  max-width: 360px;
  margin: auto;
  padding: 32px 16px;
  text-align: center;
`;

const Disc = styled.div`
  display: grid;
  place-items: center;
  width: 128px;
  height: 128px;
  margin-bottom: 8px;
  border-radius: 50%;
  background: ${color.goldSoft};
  color: ${color.onGoldSoft};
`;

const Actions = styled.div`
  display: grid;
  justify-items: center;
  gap: 8px;
  width: 100%;
  margin-top: 8px;
`;

interface EmptyStateProps {
  icon?: IconData;
  /** In place of the icon on its disc. */
  illustration?: ReactNode;
  title: string;
  /** Set when it is all that the page shows, so that its title is the page's. */
  asPage?: boolean | undefined;
  text?: ReactNode;
  /** One primary action, and at most one link. */
  children?: ReactNode;
}

export function EmptyState({
  icon,
  illustration,
  title,
  asPage,
  text,
  children,
}: EmptyStateProps): ReactNode {
  return (
    <Column>
      {illustration ?? <Disc>{icon && <Icon icon={icon} size={56} />}</Disc>}
      <Heading as={asPage ? 'h1' : 'h2'}>{title}</Heading>
      {text && <Muted>{text}</Muted>}
      {children && <Actions>{children}</Actions>}
    </Column>
  );
}

interface ErrorStateProps {
  error?: ApiError;
  onRetry: () => void;
  asPage?: boolean;
}

/** In place of something that could not be loaded. */
export function ErrorState({ error, onRetry, asPage }: ErrorStateProps): ReactNode {
  const t = useT();
  return (
    <EmptyState
      icon={CloudOff}
      asPage={asPage}
      title={t('shared.error.title')}
      text={error?.message ?? t('shared.error.general')}
    >
      <Button wide onClick={onRetry}>
        <Icon icon={RotateCw} size={20} />
        {t('shared.retry')}
      </Button>
    </EmptyState>
  );
}
