import { useT } from '@kindling/shared/i18n';
import { FictionalNotice } from '@kindling/shared/profiles';
import { session } from '@kindling/shared/session';
import { color, from } from '@kindling/shared/theme';
import { Button, Loading, Notice } from '@kindling/shared/ui';
import { Flag } from 'lucide';
import { observer } from 'mobx-react-lite';
import { useEffect, useState, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { Composer } from '../composer/composer';
import { Obstacle } from '../composer/obstacle';
import { lazyPart } from '../lazy-part';
import { conversations } from '../stores/conversations';
import type { Reporting } from './chat-menu';
import { ConversationHeader } from './conversation-header';
import { MessageLog } from './message-log';
import { LoadFailure } from './unavailable';

const ReportDialog = lazyPart(() => import('@kindling/shared/reporting'));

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
  const t = useT();
  const [reporting, setReporting] = useState<Reporting>();
  const choosing = reporting === 'choosing';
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

  function endReport(): void {
    setReporting(undefined);
    const reported = typeof reporting === 'number' ? thread.reload(reporting) : undefined;
    void Promise.allSettled([reported, thread.refresh(), session.chats.refresh()]);
  }

  function foot({ obstacle, profile }: NonNullable<typeof details>): ReactNode {
    if (choosing) {
      const cancel = (
        <Button variant="plain" compact autoFocus onClick={() => setReporting(undefined)}>
          {t('chat.cancel')}
        </Button>
      );
      return (
        <Notice icon={Flag} action={cancel}>
          {t('chat.report.choose')}
        </Notice>
      );
    }
    if (obstacle) return <Obstacle obstacle={obstacle} profile={profile} />;
    return <Composer conversation={conversation} profile={profile} />;
  }

  if (error && !details) return <LoadFailure error={error} onRetry={() => void thread.refresh()} />;
  return (
    <>
      {profile && (
        <ConversationHeader profile={profile} obstacle={details?.obstacle ?? null} onReport={setReporting} />
      )}
      {profile?.fictional && <PinnedNotice name={profile.name} />}
      {details ? (
        <>
          <MessageLog
            conversation={conversation}
            profile={details.profile}
            onReport={choosing ? setReporting : undefined}
          />
          <Foot>{foot(details)}</Foot>
          {reporting && !choosing && (
            <ReportDialog
              profile={details.profile}
              message={reporting === 'profile' ? undefined : reporting}
              onClose={endReport}
            />
          )}
        </>
      ) : (
        <Loading />
      )}
    </>
  );
});
