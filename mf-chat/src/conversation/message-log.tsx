import type { ProfileSummary } from '@kindling/shared/contract';
import { useAction } from '@kindling/shared/http';
import { useT } from '@kindling/shared/i18n';
import { Avatar } from '@kindling/shared/profiles';
import { from, shadow } from '@kindling/shared/theme';
import { Button, CountBadge, EmptyState, IconButton, Notice } from '@kindling/shared/ui';
import { ChevronDown } from 'lucide';
import { observer } from 'mobx-react-lite';
import { useEffect, useEffectEvent, useState, type ReactNode, type UIEvent } from 'react';
import { styled } from 'styled-components';
import type { Conversation } from '../stores/conversations';
import { Bubble } from './bubble';
import { entriesOf, type Entry } from './entries';
import { TypingMark } from './typing-mark';
import { useLogScroll } from './use-log-scroll';
import { useReading } from './use-reading';

/** Older messages are fetched this far before the member reaches the top. */
const OLDER_AHEAD_PX = 400;

const Frame = styled.div`
  position: relative;
  flex: 1;
  min-height: 0;
`;

const Scroller = styled.div`
  position: absolute;
  inset: 0;
  overflow-y: auto;
  overflow-anchor: none;
  overscroll-behavior: contain;
  outline-offset: -3px;
  scrollbar-width: thin;
`;

const Content = styled.div`
  display: flex;
  flex-direction: column;
  justify-content: flex-end;
  min-height: 100%;
  padding: 8px 16px 12px;

  ${from.md} {
    padding-inline: 28px;
  }
`;

const Actions = styled.div<{ $align: 'center' | 'flex-end' }>`
  display: flex;
  justify-content: ${({ $align }) => $align};
  gap: 8px;
  margin-block: 6px;
`;

const ToLatest = styled.div`
  position: absolute;
  right: 16px;
  bottom: 12px;
  display: flex;
  border-radius: 50%;
  box-shadow: ${shadow.floating};
`;

const Missed = styled(CountBadge)`
  position: absolute;
  top: -8px;
  right: -4px;
  pointer-events: none;
`;

interface MessageLogProps {
  conversation: Conversation;
  profile: ProfileSummary;
  /** Given while the member chooses a message to report. */
  onReport: ((message: number) => void) | undefined;
}

export const MessageLog = observer(function MessageLog({
  conversation,
  profile,
  onReport,
}: MessageLogProps): ReactNode {
  const t = useT();
  const { thread, outbox } = conversation;
  const { name } = profile;
  const oldest = thread.messages[0]?.id;
  const { scroller, atEnd, onScroll, toEnd } = useLogScroll(oldest);
  const older = useAction(() => thread.loadOlder());
  const count = thread.unread.length;
  const hasText = outbox.waiting.some(({ text }) => text);
  useReading(thread, atEnd);

  const justWritten = outbox.waiting.at(-1)?.key;
  const showWritten = useEffectEvent(toEnd);
  useEffect(() => {
    if (justWritten) showWritten();
  }, [justWritten]);

  // History that loads later stays outside the live region, or a screen reader would read all of it out.
  const [firstLive] = useState(oldest ?? 0);
  const historyLength = thread.messages.filter(({ id }) => id < firstLive).length;
  const entries = entriesOf(conversation);
  const bubbleOf = ({ key, ...entry }: Entry): ReactNode => (
    <Bubble key={key} {...entry} partnerName={name} answered={thread.isAnswered} onReport={onReport} />
  );

  function scrolled({ currentTarget }: UIEvent): void {
    onScroll();
    if (thread.hasOlder && !older.error && currentTarget.scrollTop < OLDER_AHEAD_PX) older.run();
  }

  function showLatest(): void {
    toEnd();
    scroller.current?.focus();
  }

  return (
    <Frame>
      <Scroller
        ref={scroller}
        role="group"
        aria-label={t('chat.log.history')}
        tabIndex={0}
        onScroll={scrolled}
      >
        <Content>
          {older.error && <Notice tone="error">{older.error.message}</Notice>}
          {thread.hasOlder && (
            <Actions $align="center">
              <Button variant="quiet" compact loading={older.busy} onClick={() => older.run()}>
                {t('chat.log.older')}
              </Button>
            </Actions>
          )}
          {entries.length === 0 && !thread.details?.obstacle && (
            <EmptyState
              illustration={<Avatar photo={profile.main_image} $size={112} />}
              title={t('chat.log.empty.title', { name })}
              text={t('chat.log.empty.text')}
            />
          )}
          <div>{entries.slice(0, historyLength).map(bubbleOf)}</div>
          <div role="log" aria-label={t('chat.log.label', { name })} aria-relevant="additions">
            {entries.slice(historyLength).map(bubbleOf)}
          </div>
          {outbox.hasFailed && (
            <Actions $align="flex-end">
              <Button
                variant="plain"
                compact
                onClick={() => (hasText ? outbox.takeBack() : outbox.discard())}
              >
                {t(hasText ? 'chat.log.edit' : 'chat.log.discard')}
              </Button>
              <Button variant="secondary" compact onClick={() => outbox.flush()}>
                {t('chat.log.retry')}
              </Button>
            </Actions>
          )}
          <TypingMark profile={profile} />
        </Content>
      </Scroller>
      {!atEnd && (
        <ToLatest>
          <IconButton icon={ChevronDown} variant="quiet" label={t('chat.log.latest')} onClick={showLatest} />
          {count > 0 && <Missed count={count} label={t('chat.unread', { count })} />}
        </ToLatest>
      )}
    </Frame>
  );
});
