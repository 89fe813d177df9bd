import type { ProfileSummary } from '@kindling/shared/contract';
import { useT } from '@kindling/shared/i18n';
import { pathTo, useNavigate } from '@kindling/shared/router';
import { session } from '@kindling/shared/session';
import { Icon, Menu } from '@kindling/shared/ui';
import { Ban, Ellipsis, Flag, MessageSquareWarning, Trash2 } from 'lucide';
import { observer } from 'mobx-react-lite';
import { useState, type ReactNode } from 'react';
import { conversations } from '../stores/conversations';
import { Question } from './question';

/** What the member wants to report: the profile, a message by its id, or one that they have yet to choose. */
export type Reporting = 'profile' | 'choosing' | number;

interface ChatMenuProps {
  profile: ProfileSummary;
  onReport: (what: Reporting) => void;
}

export const ChatMenu = observer(function ChatMenu({ profile, onReport }: ChatMenuProps): ReactNode {
  const t = useT();
  const navigate = useNavigate();
  const [asking, setAsking] = useState<'delete' | 'block'>();
  const { id, name, deleted } = profile;
  const { thread } = conversations().with(id);
  if (!thread.details) return null;

  const { conversation, blocked } = thread.details;
  const isListed = thread.latest ?? session.chats.list?.some((chat) => chat.profile.id === id);
  const close = (): void => setAsking(undefined);

  function remove(): void {
    const known = thread.latest?.conversation ?? conversation?.id;
    if (known) void session.chats.remove(known).then(() => thread.refresh());
    void navigate(pathTo('chats'), { replace: true });
  }

  return (
    <>
      <Menu label={t('chat.options')} face={<Icon icon={Ellipsis} />}>
        {thread.messages.some(({ sender }) => sender === id) && (
          <button type="button" onClick={() => onReport('choosing')}>
            <Icon icon={MessageSquareWarning} size={20} />
            {t('chat.report.message')}
          </button>
        )}
        <button type="button" onClick={() => onReport('profile')}>
          <Icon icon={Flag} size={20} />
          {t('chat.report.profile')}
        </button>
        {!blocked && !deleted && (
          <button type="button" onClick={() => setAsking('block')}>
            <Icon icon={Ban} size={20} />
            {t('chat.block.action')}
          </button>
        )}
        {isListed && (
          <button type="button" onClick={() => setAsking('delete')}>
            <Icon icon={Trash2} size={20} />
            {t('chat.delete.action')}
          </button>
        )}
      </Menu>
      {asking === 'delete' && (
        <Question
          title={t('chat.delete.title', { name })}
          text={t('chat.delete.text', { name })}
          no={t('chat.delete.cancel')}
          yes={t('chat.delete.action')}
          onYes={remove}
          onClose={close}
        />
      )}
      {asking === 'block' && (
        <Question
          title={t('chat.block.title', { name })}
          text={t('chat.block.text')}
          no={t('chat.cancel')}
          yes={t('chat.block.action')}
          onYes={() => thread.setBlocked(true)}
          onClose={close}
        />
      )}
    </>
  );
});
