import type { Attachment, ProfileSummary } from '@kindling/shared/contract';
import { RichText, useT } from '@kindling/shared/i18n';
import { FictionalNotice } from '@kindling/shared/profiles';
import { pathTo } from '@kindling/shared/router';
import { costOf } from '@kindling/shared/rules';
import { session } from '@kindling/shared/session';
import { Button, Dialog, Icon, Muted, Notice, Stack } from '@kindling/shared/ui';
import { Coins, MessageCircle } from 'lucide';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { DialogTitle } from '../dialog-title';
import { conversations } from '../stores/conversations';
import type { Chosen } from '../stores/outgoing';
import { NoCredits } from './no-credits';

/** Only the choices scroll, so that the cost stays in view. */
const Column = styled(Stack)`
  max-height: calc(100dvh - 112px);
`;

const Scroller = styled.div`
  min-height: 96px;
  margin: -6px;
  padding: 6px;
  overflow-y: auto;
  scrollbar-width: thin;
`;

const Balance = styled(Muted)`
  text-align: center;
`;

export interface PickerProps {
  profile: ProfileSummary;
  onSend: (chosen: Chosen) => void;
  onClose: () => void;
}

interface PickerDialogProps extends PickerProps {
  kind: Attachment['kind'];
  title: string;
  chosen: Chosen | undefined;
  children: ReactNode;
}

/** Choosing is free. Only the button that names the cost sends. */
export const PickerDialog = observer(function PickerDialog(props: PickerDialogProps): ReactNode {
  const { profile, kind, title, chosen, onSend, onClose, children } = props;
  const t = useT();
  const { credits = 0, conversations_left: left = null } = session.user.current ?? {};
  const cost = costOf(kind, session.site.settings);
  const starts = !conversations().with(profile.id).thread.details?.conversation;
  const next = pathTo('members-id-chat', { id: profile.id }, kind === 'photo' ? {} : { pick: kind });

  return (
    <Dialog label={title} onClose={onClose}>
      <Column $gap={12}>
        <DialogTitle>{title}</DialogTitle>
        {profile.fictional && <FictionalNotice name={profile.name} />}
        <Scroller>{children}</Scroller>
        {starts && left !== null && (
          <Notice icon={MessageCircle}>{t('chat.composer.conversations_left', { left })}</Notice>
        )}
        {credits < cost ? (
          <NoCredits next={next}>{t('chat.picker.no_credits', { cost })}</NoCredits>
        ) : (
          <Button disabled={!chosen} onClick={() => chosen && onSend(chosen)}>
            <Icon icon={Coins} size={20} />
            {t('chat.composer.send', { cost })}
          </Button>
        )}
        <Balance $small>
          <RichText id="chat.composer.balance" values={{ credits }} />
        </Balance>
      </Column>
    </Dialog>
  );
});
