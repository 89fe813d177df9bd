import { useT } from '@kindling/shared/i18n';
import type { PageProps } from '@kindling/shared/remote';
import { useRoute } from '@kindling/shared/router';
import { session } from '@kindling/shared/session';
import { color, contentWidth, from, radius, shadow } from '@kindling/shared/theme';
import { EmptyState, useMedia } from '@kindling/shared/ui';
import { MessagesSquare } from 'lucide';
import { observer } from 'mobx-react-lite';
import { useEffect, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { ConversationLookup } from './conversation/conversation-lookup';
import { ConversationPane } from './conversation/conversation-pane';
import { Unavailable } from './conversation/unavailable';
import { ChatList } from './list/chat-list';
import { followFurtherPages } from './list/further-pages';
import { conversations } from './stores/conversations';
import { typing } from './stores/typing';
import { useKeyboardRoom } from './use-keyboard-room';

const Panes = styled.div`
  display: grid;
  flex: 1;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  min-height: 0;

  ${from.lg} {
    ${contentWidth}
    grid-template-columns: 380px minmax(0, 1fr);
    gap: 20px;
    padding-block: 24px;

    > :only-child {
      grid-column: 1 / -1;
    }
  }
`;

const Pane = styled.div`
  position: relative;
  display: flex;
  flex-direction: column;
  overflow: hidden;

  ${from.lg} {
    border-radius: ${radius.sheet};
    background: ${color.surface};
    box-shadow:
      0 0 0 1px ${color.line},
      ${shadow.card};
  }
`;

function partnerOf(route: string | undefined, id: number): number | undefined {
  if (route === 'members-id-chat') return id;
  const chat = session.chats.list?.find(({ conversation, profile }) =>
    route === 'chats-id' ? conversation.id === id : profile.id === conversations().lastOpened,
  );
  return chat?.profile.id;
}

/** All three routes, so that the list keeps its place while the member moves between chats. */
export const ChatsPage = observer(function ChatsPage({ params }: PageProps): ReactNode {
  const t = useT();
  const wide = useMedia(from.lg);
  const route = useRoute()?.route.name;
  const chosen = params.id !== undefined;
  const id = Number(params.id);
  const partner = chosen || wide ? partnerOf(route, id) : undefined;
  const isEmpty = session.chats.list?.length === 0;
  const panes = useKeyboardRoom();

  useEffect(
    () =>
      session.live.subscribe((event) => {
        typing().follow(event);
        followFurtherPages(event);
      }),
    [],
  );

  function conversation(): ReactNode {
    if (chosen && !(Number.isSafeInteger(id) && id > 0)) return <Unavailable />;
    if (partner !== undefined) return <ConversationPane key={partner} partner={partner} />;
    if (chosen) return <ConversationLookup id={id} />;
    return <EmptyState icon={MessagesSquare} title={t('chat.pick.title')} text={t('chat.pick.text')} />;
  }

  return (
    <Panes ref={panes}>
      {(wide || !chosen) && (
        <Pane>
          <ChatList openPartner={partner} withMatches={!wide || isEmpty} />
        </Pane>
      )}
      {(chosen || (wide && !isEmpty)) && <Pane>{conversation()}</Pane>}
    </Panes>
  );
});
