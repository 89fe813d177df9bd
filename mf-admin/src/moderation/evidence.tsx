import type { ModerationCase } from '@kindling/shared/contract';
import { formatMoment, inWords, Row } from '@kindling/shared/office';
import { color, fontSize, radius } from '@kindling/shared/theme';
import { Button, Muted, Stack, Tag } from '@kindling/shared/ui';
import { useState, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { Key, useKeys } from './use-keys';

export const Quote = styled.div<{ $marked?: boolean }>`
  padding: 10px 14px;
  border-radius: ${radius.banner};
  background: ${({ $marked }) => ($marked ? color.goldSoft : color.sunken)};
  overflow-wrap: anywhere;
  white-space: pre-line;

  small {
    display: block;
    font-size: ${fontSize.caption};
    font-weight: 700;
  }
`;

const Message = styled(Quote)<{ $byMember: boolean }>`
  align-self: ${({ $byMember }) => ($byMember ? 'start' : 'end')};
  max-width: 85%;
`;

const Figure = styled.figure<{ $height: number }>`
  max-width: 100%;
  margin: 0;
  font-size: ${fontSize.caption};

  div {
    overflow: hidden;
    border-radius: ${radius.field};
  }

  img {
    display: block;
    max-width: 100%;
    max-height: ${({ $height }) => $height}px;
  }

  [data-veiled='true'] & img {
    filter: blur(24px);
  }
`;

export function Picture({
  source,
  label,
  height,
}: {
  source: string;
  label: string;
  height: number;
}): ReactNode {
  return (
    <Figure $height={height}>
      <div>
        <img src={source} alt={label} />
      </div>
      <figcaption aria-hidden>{label}</figcaption>
    </Figure>
  );
}

/** Blurs the pictures inside until they are asked for, so that nobody meets the worst unprepared. */
export function Veil({
  when,
  children,
}: {
  when: boolean;
  children: (lifter: ReactNode) => ReactNode;
}): ReactNode {
  const [lifted, setLifted] = useState(false);
  useKeys({ v: () => setLifted(!lifted) });
  const lifter = when && (
    <Button compact variant="quiet" aria-keyshortcuts="v" onClick={() => setLifted(!lifted)}>
      {lifted ? 'Blur' : 'Show'} pictures <Key letter="v" />
    </Button>
  );
  return <Stack data-veiled={when && !lifted}>{children(lifter)}</Stack>;
}

export function Evidence({ evidence, item, member }: ModerationCase): ReactNode {
  const { about, photos, messages } = evidence;
  if (!about && photos.length + messages.length === 0) return <Muted>No evidence is kept.</Muted>;
  return (
    <>
      {photos.length > 0 && (
        <Row>
          {photos.map(({ id, picture }) => (
            <Picture
              key={id}
              source={picture}
              label={`Photo #${id}`}
              height={photos.length > 1 ? 200 : 400}
            />
          ))}
        </Row>
      )}
      {messages.length > 0 && (
        <Stack $gap={8}>
          <Muted $small>These messages are private. Your look at them is in the audit log.</Muted>
          {messages.map(({ id, by_member, text, attachment, picture, at }) => {
            const isReported = item?.kind === 'message' && item.id === id;
            return (
              <Message key={id} $byMember={by_member} $marked={isReported}>
                <small>
                  {by_member ? member?.name : 'The reporter'} · {formatMoment(at)} · #{id}{' '}
                  {isReported && <Tag $tone="warning">Reported</Tag>}
                </small>
                {text}
                {picture ? (
                  <Picture source={picture} label="Sent photo" height={320} />
                ) : (
                  attachment && <em>{inWords(attachment)}</em>
                )}
              </Message>
            );
          })}
        </Stack>
      )}
      {about && (
        <Quote>
          <small>About text at the time</small>
          {about}
        </Quote>
      )}
    </>
  );
}
