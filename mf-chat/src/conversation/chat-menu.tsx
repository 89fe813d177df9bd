import { useT } from '@kindling/shared/i18n';
import { pathTo, useNavigate } from '@kindling/shared/router';
import { session } from '@kindling/shared/session';
import { size } from '@kindling/shared/theme';
import { Button, Dialog, Heading, Icon, Menu, Stack } from '@kindling/shared/ui';
import { Ellipsis, Trash2 } from 'lucide';
import { observer } from 'mobx-react-lite';
import { useState, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { conversations } from '../stores/conversations';

/** Leaves room for the dialog's close button. */
const Question = styled(Heading)`
  padding-right: ${size.target};
`;

/** Shows once there is a history to delete. */
export const ChatMenu = observer(function ChatMenu({
  partner,
  name,
}: {
  partner: number;
  name: string;
}): ReactNode {
  const t = useT();
  const navigate = useNavigate();
  const [asking, setAsking] = useState(false);
  const { thread } = conversations().with(partner);
  if (!thread.latest) return null;

  const { conversation } = thread.latest;
  const title = t('chat.delete.title', { name });
  const close = (): void => setAsking(false);

  function remove(): void {
    close();
    void session.chats.remove(conversation).then(() => thread.refresh());
    void navigate(pathTo('chats'), { replace: true });
  }

  return (
    <>
      <Menu label={t('chat.options')} face={<Icon icon={Ellipsis} />}>
        <button type="button" onClick={() => setAsking(true)}>
          <Icon icon={Trash2} size={20} />
          {t('chat.delete.action')}
        </button>
      </Menu>
      {asking && (
        <Dialog label={title} onClose={close}>
          <Stack $gap={20}>
            <Question>{title}</Question>
            <p>{t('chat.delete.text', { name })}</p>
            <Stack $gap={8}>
              <Button variant="plain" onClick={close}>
                {t('chat.delete.cancel')}
              </Button>
              <Button onClick={remove}>{t('chat.delete.action')}</Button>
            </Stack>
          </Stack>
        </Dialog>
      )}
    </>
  );
});
