import { useAction } from '@kindling/shared/http';
import { useT } from '@kindling/shared/i18n';
import { pathTo } from '@kindling/shared/router';
import { session } from '@kindling/shared/session';
import { fontSize, from, media, radius, size } from '@kindling/shared/theme';
import {
  Button,
  ButtonLink,
  EmptyState,
  ErrorState,
  Loading,
  Notice,
  Skeleton,
  Stack,
} from '@kindling/shared/ui';
import { MessageCircle } from 'lucide';
import { observer } from 'mobx-react-lite';
import { useEffect, useEffectEvent, type ReactNode, type UIEvent } from 'react';
import { styled } from 'styled-components';
import { ChatRow, ROW_HEIGHT } from './chat-row';
import { NewMatches } from './new-matches';

const SKELETON_ROWS = 5;
/** The next page is fetched this far before the member reaches the end. */
const MORE_AHEAD_PX = 600;

const Scroller = styled.div`
  position: relative;
  display: flex;
  flex: 1;
  flex-direction: column;
  padding: 4px 8px 12px;
  overflow-y: auto;
  scrollbar-width: thin;

  ${media.phone} {
    padding-bottom: calc(${size.dock} + 24px + env(safe-area-inset-bottom));
    scroll-padding-bottom: calc(${size.dock} + 24px);
  }

  ${from.md} {
    padding: 22px 10px 10px;
  }
`;

const Title = styled.h1`
  padding: 0 8px 12px;
  font-size: ${fontSize.title};

  ${from.md} {
    padding: 0 12px 17px;
  }
`;

const RowSkeleton = styled(Skeleton)`
  height: ${ROW_HEIGHT};
  border-radius: ${radius.card};
`;

const More = styled(Stack)`
  align-items: center;
  margin-top: 8px;
`;

interface ChatListProps {
  /** The profile id of the partner whose chat is open beside the list. */
  openPartner: number | undefined;
  withMatches: boolean;
}

export const ChatList = observer(function ChatList({ openPartner, withMatches }: ChatListProps): ReactNode {
  const t = useT();
  const { list, next } = session.chats;
  const load = useAction(() => session.chats.refresh());
  const loadOnArrival = useEffectEvent(load.run);
  useEffect(() => loadOnArrival(), []);
  const more = useAction(() => session.chats.loadMore());

  function scrolled({ currentTarget: { scrollHeight, scrollTop, clientHeight } }: UIEvent): void {
    if (next && !more.error && scrollHeight - scrollTop - clientHeight < MORE_AHEAD_PX) more.run();
  }

  function content(): ReactNode {
    if (!list && load.error) return <ErrorState error={load.error} onRetry={load.run} />;
    if (!list) {
      return (
        <Loading>
          <Stack $gap={4}>
            {Array.from({ length: SKELETON_ROWS }, (_, row) => (
              <RowSkeleton key={row} />
            ))}
          </Stack>
        </Loading>
      );
    }
    if (list.length === 0) {
      return (
        <EmptyState icon={MessageCircle} title={t('chat.list.empty.title')} text={t('chat.list.empty.text')}>
          <ButtonLink wide to={pathTo('members')}>
            {t('chat.list.empty.action')}
          </ButtonLink>
        </EmptyState>
      );
    }
    return (
      <Stack as="ul" $gap={4} aria-label={t('chat.list.label')}>
        {list.map((chat) => (
          <li key={chat.conversation.id}>
            <ChatRow chat={chat} open={chat.profile.id === openPartner} />
          </li>
        ))}
      </Stack>
    );
  }

  return (
    <Scroller onScroll={scrolled}>
      <Title>{t('chat.title')}</Title>
      {withMatches && list && <NewMatches />}
      {content()}
      {next && (
        <More $gap={8}>
          {more.error && <Notice tone="error">{more.error.message}</Notice>}
          <Button variant="quiet" compact loading={more.busy} onClick={() => more.run()}>
            {t('chat.list.more')}
          </Button>
        </More>
      )}
    </Scroller>
  );
});
