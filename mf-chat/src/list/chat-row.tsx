import type { Chat } from '@kindling/shared/contract';
import { useIntl, useT } from '@kindling/shared/i18n';
import { Avatar } from '@kindling/shared/profiles';
import { Link, pathTo } from '@kindling/shared/router';
import { color, fontSize, media, motion, radius, truncated } from '@kindling/shared/theme';
import { CountBadge, Icon, VisuallyHidden } from '@kindling/shared/ui';
import { Check, CheckCheck } from 'lucide';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { css, styled } from 'styled-components';
import { daysAgo, formatDay } from '../days';
import { ProfileMarks } from '../profile-marks';
import { typing } from '../stores/typing';
import { previewOf } from './preview';

export const ROW_HEIGHT = '76px';

const unreadLook = css`
  background: ${color.tealSoft};
  color: ${color.text};
  font-weight: 700;

  time {
    color: ${color.link};
  }
`;

const Row = styled(Link)<{ $unread: boolean }>`
  position: relative;
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  align-items: center;
  gap: 12px;
  min-height: ${ROW_HEIGHT};
  padding: 8px 12px;
  border-radius: ${radius.card};
  color: ${color.muted};
  font-size: ${fontSize.small};
  text-decoration: none;
  outline-offset: -3px;
  transition: background-color ${motion.fade};

  ${media.hover} {
    &:hover {
      background: ${({ $unread }) => ($unread ? color.tealSoft : color.sunken)};
    }
  }

  &[aria-current] {
    background: ${color.sunken};

    &::before {
      content: '';
      position: absolute;
      inset: 22px auto 22px 0;
      width: 4px;
      border-radius: ${radius.pill};
      background: ${color.text};
    }
  }

  time {
    flex: none;
    margin-left: auto;
    font-size: ${fontSize.caption};
  }

  ${({ $unread }) => $unread && unreadLook}
`;

const Line = styled.div`
  display: flex;
  align-items: center;
  gap: 8px;
  min-height: 26px;
`;

const Name = styled.bdi`
  ${truncated}
  color: ${color.text};
  font-size: ${fontSize.name};
  font-weight: 700;
`;

const Ticks = styled.span<{ $read: boolean }>`
  margin-right: -4px;
  color: ${({ $read }) => ($read ? color.link : color.muted)};
`;

const Preview = styled.span`
  ${truncated}
  flex: 1;
`;

const Typing = styled(Preview)`
  color: ${color.link};
  font-weight: 700;
`;

export const ChatRow = observer(function ChatRow({ chat, open }: { chat: Chat; open: boolean }): ReactNode {
  const t = useT();
  const intl = useIntl();
  const { conversation, profile, last_message: last, num_unread_messages: count } = chat;
  const own = last.sender !== profile.id;
  const isTyping = typing().has(profile.id);
  const text = previewOf(last);

  return (
    <Row to={pathTo('chats-id', conversation)} aria-current={open ? 'page' : undefined} $unread={count > 0}>
      <Avatar photo={profile.main_image} $size={56} />
      <div>
        <Line>
          <Name>{profile.name}</Name>
          <ProfileMarks profile={profile} />
          <time dateTime={last.sent_at}>
            {daysAgo(last.sent_at) > 0
              ? formatDay(intl, last.sent_at, 'short')
              : intl.formatTime(last.sent_at)}
          </time>
        </Line>
        <Line>
          {own && !isTyping && (
            <Ticks $read={last.read}>
              <Icon icon={last.read ? CheckCheck : Check} size={16} />
              <VisuallyHidden>{t(last.read ? 'chat.list.read' : 'chat.list.sent')}</VisuallyHidden>
            </Ticks>
          )}
          {isTyping ? (
            <Typing>{t('chat.list.typing')}</Typing>
          ) : (
            <Preview>{own ? t('chat.list.own', { text }) : text}</Preview>
          )}
          {count > 0 && <CountBadge count={count} label={t('chat.unread', { count })} />}
        </Line>
      </div>
    </Row>
  );
});
