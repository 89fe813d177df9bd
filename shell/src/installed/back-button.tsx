import { useT } from '@kindling/shared/i18n';
import { useRoute } from '@kindling/shared/router';
import { IconButton } from '@kindling/shared/ui';
import { ArrowLeft } from 'lucide';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { isInstalledApp } from './is-installed-app';

const Back = styled(IconButton)`
  margin-inline: -10px -4px;
`;

/** The router numbers its entries. `history.length` would also count those that lie ahead. */
function hasHistory(): boolean {
  return ((history.state as { idx?: number } | null)?.idx ?? 0) > 0;
}

/** An installed app lacks the browser's own. */
export function BackButton(): ReactNode {
  const t = useT();
  const isWanted = useRoute()?.route.traits?.includes('back-button');
  if (!isWanted || !isInstalledApp() || !hasHistory()) return null;
  return <Back icon={ArrowLeft} label={t('shell.back')} onClick={() => history.back()} />;
}
