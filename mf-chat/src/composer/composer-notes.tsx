import { useT } from '@kindling/shared/i18n';
import { session } from '@kindling/shared/session';
import { color, fontSize } from '@kindling/shared/theme';
import { Notice, Stack } from '@kindling/shared/ui';
import { MailWarning, MessageCircle } from 'lucide';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import type { Conversation } from '../stores/conversations';

/** The share of the limit from which the length shows. */
const COUNT_FROM = 0.8;

const Notes = styled(Stack)`
  grid-area: notes;

  &:not(:empty) {
    margin-bottom: 10px;
  }
`;

const Length = styled.p<{ $over: boolean }>`
  color: ${({ $over }) => ($over ? color.danger : color.muted)};
  font-size: ${fontSize.caption};
  font-variant-numeric: tabular-nums;
  text-align: right;
`;

interface ComposerNotesProps {
  id: string;
  conversation: Conversation;
  name: string;
  children: ReactNode;
}

/** What the member should know before sending. */
export const ComposerNotes = observer(function ComposerNotes(props: ComposerNotesProps): ReactNode {
  const { id, conversation, name, children } = props;
  const t = useT();
  const { thread, draft } = conversation;
  const { length, refusal, isTooLong } = draft;
  const max = session.site.settings.message_length;
  const left =
    thread.latest || thread.details?.conversation ? null : (session.user.current?.conversations_left ?? null);

  return (
    <Notes id={id} $gap={8}>
      {session.user.current?.status === 'not_confirmed' && (
        <Notice icon={MailWarning}>{t('chat.composer.unconfirmed', { name })}</Notice>
      )}
      {left !== null && (
        <Notice icon={MessageCircle}>{t('chat.composer.conversations_left', { left })}</Notice>
      )}
      {refusal && refusal.code !== 'not_enough_credits' && (
        <Notice tone="error">{Object.values(refusal.fields)[0] ?? refusal.message}</Notice>
      )}
      {isTooLong && <Notice tone="error">{t('chat.composer.too_long', { max })}</Notice>}
      {children}
      {length >= max * COUNT_FROM && (
        <Length $over={isTooLong}>{t('chat.composer.length', { length, max })}</Length>
      )}
    </Notes>
  );
});
