import { FictionalNotice } from '@kindling/shared/profiles';
import { session } from '@kindling/shared/session';
import { color, from } from '@kindling/shared/theme';
import { Loading } from '@kindling/shared/ui';
import { observer } from 'mobx-react-lite';
import { useEffect, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { Composer } from '../composer/composer';
import { Obstacle } from '../composer/obstacle';
import { conversations } from '../stores/conversations';
import { ConversationHeader } from './conversation-header';
import { MessageLog } from './message-log';
import { LoadFailure } from './unavailable';

const PinnedNotice = styled(FictionalNotice)`
  padding-inline: 16px;
  border-radius: 0;

  ${from.lg} {
    padding-inline: 28px;
  }
`;

const Foot = styled.div`
  padding: 12px 12px max(12px, env(safe-area-inset-bottom));
  border-top: 1px solid ${color.line};
  background: ${color.surface};

  ${from.md} {
    padding: 16px 24px 12px;
  }
`;

export const ConversationPane = observer(function ConversationPane({
  partner,
}: {
  partner: number;
}): ReactNode {
  const conversation = conversations().with(partner);
  const { thread } = conversation;
  const { details, error } = thread;
  const listed = session.chats.list?.find((chat) => chat.profile.id === partner);
  const profile = details?.profile ?? listed?.profile;

  useEffect(() => {
    conversations().rememberOpened(thread.partner);
    void thread.refresh();
    return session.live.subscribe((event) => thread.follow(event));
  }, [thread]);

  if (error && !details) return <LoadFailure error={error} onRetry={() => void thread.refresh()} />;
  return (
    <>
      {profile && <ConversationHeader profile={profile} obstacle={details?.obstacle ?? null} />}
      {profile?.fictional && <PinnedNotice name={profile.name} />}
      {details ? (
        <>
          <MessageLog conversation={conversation} profile={details.profile} />
          <Foot>
            {details.obstacle ? (
              <Obstacle obstacle={details.obstacle} name={details.profile.name} />
            ) : (
              <Composer conversation={conversation} profile={details.profile} />
            )}
          </Foot>
        </>
      ) : (
        <Loading />
      )}
    </>
  );
});
