import { RichText, useT } from '@kindling/shared/i18n';
import { pathTo } from '@kindling/shared/router';
import { session } from '@kindling/shared/session';
import { TextLink } from '@kindling/shared/ui';
import { Camera } from 'lucide';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { Alert } from './alert';

export const PhotoAlert = observer(function PhotoAlert(): ReactNode {
  const t = useT();
  const user = session.user.current;
  if (!user || user.profile.main_image) return null;

  const action = (
    <TextLink $alone to={pathTo('profile')}>
      {t('shell.photo_alert.action')}
    </TextLink>
  );
  return (
    <Alert name="photo" icon={Camera} action={action} dismissal="hide-enrich-alert">
      <RichText id="shell.photo_alert.text" />
    </Alert>
  );
});
