import type { Attachment, InboxConversation, Message } from '@kindling/shared/contract';
import { api, useAction } from '@kindling/shared/http';
import { formatMoment, inWords, onSite, Row } from '@kindling/shared/office';
import { color, fontSize, radius } from '@kindling/shared/theme';
import { Icon, Notice, TextButton } from '@kindling/shared/ui';
import { Gift } from 'lucide';
import { useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import { styled } from 'styled-components';

const Log = styled.div`
  display: grid;
  gap: 10px;
  max-height: 52dvh;
  overflow-y: auto;
`;

const Bubble = styled.div<{ $own: boolean }>`
  display: grid;
  justify-items: start;
  justify-self: ${({ $own }) => ($own ? 'end' : 'start')};
  gap: 4px;
  max-width: 85%;
  padding: 10px 14px;
  border-radius: ${radius.banner};
  background: ${({ $own }) => ($own ? color.fictionalGround : color.sunken)};
  overflow-wrap: anywhere;
  white-space: pre-wrap;

  img {
    width: 220px;
    max-width: 100%;
    height: auto;
    border-radius: ${radius.field};
  }

  small {
    color: ${color.muted};
    font-size: ${fontSize.caption};
  }
`;

/** Blurred until asked for: nobody has screened it, and each look is logged. */
function SentPhoto({ url, blurred_url, width, height }: Extract<Attachment, { kind: 'photo' }>): ReactNode {
  const [shown, setShown] = useState(false);
  return (
    <>
      <img
        src={shown ? url : blurred_url}
        alt={shown ? 'Sent by the member' : 'Blurred'}
        width={width}
        height={height}
      />
      {!shown && (
        <TextButton $alone onClick={() => setShown(true)}>
          Show the photo
        </TextButton>
      )}
    </>
  );
}

function Content({ text, attachment, withheld }: Message): ReactNode {
  if (withheld) return <em>Hidden by moderation</em>;
  if (!attachment) return <span dir="auto">{text}</span>;
  if (attachment.kind === 'photo') return <SentPhoto {...attachment} />;
  if (attachment.kind === 'gif') {
    const { url, title, id, width, height } = attachment;
    return <img src={url} alt={`GIF: ${title || id}`} width={width} height={height} />;
  }
  return (
    <Row as="strong">
      <Icon icon={Gift} />
      Gift: {inWords(attachment.gift)}
    </Row>
  );
}

export function MessageLog({ state, messages, has_older }: InboxConversation): ReactNode {
  const log = useRef<HTMLDivElement>(null);
  const [older, setOlder] = useState<Pick<InboxConversation, 'messages' | 'has_older'>>();
  const shown = [...(older?.messages ?? []), ...messages];
  const more = useAction(async () => {
    const input = { params: onSite({ id: state.id }), query: { before: shown[0]?.id } };
    const page = await api('GET /api/admin/sites/{site}/inbox/{id}', input);
    setOlder({ has_older: page.has_older, messages: [...page.messages, ...(older?.messages ?? [])] });
  });
  useLayoutEffect(() => {
    if (log.current) log.current.scrollTop = log.current.scrollHeight;
  }, []);

  return (
    <Log ref={log} role="log" aria-label="Messages" tabIndex={0}>
      {more.error && <Notice tone="error">{more.error.message}</Notice>}
      {(older?.has_older ?? has_older) && (
        <TextButton $alone onClick={() => more.run()}>
          Show older messages
        </TextButton>
      )}
      {shown.map((message) => {
        const own = message.sender === state.fictional_id;
        return (
          <Bubble key={message.id} $own={own}>
            <Content {...message} />
            <small>
              {own ? `${state.fictional} (Fictional)` : state.member} · {formatMoment(message.sent_at)}
              {own && message.read && ' · Read'}
            </small>
          </Bubble>
        );
      })}
    </Log>
  );
}
