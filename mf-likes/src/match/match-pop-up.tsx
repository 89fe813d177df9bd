import { useAnswer } from '@kindling/shared/http';
import { useT } from '@kindling/shared/i18n';
import { AutomaticTag, FictionalLabel, FictionalNotice, Portrait } from '@kindling/shared/profiles';
import { pathTo } from '@kindling/shared/router';
import { session, type Parcels } from '@kindling/shared/session';
import { color, fontSize, media, motion } from '@kindling/shared/theme';
import { Button, ButtonLink, ErrorState, Icon, Loading, Muted, Stack } from '@kindling/shared/ui';
import { MessageCircle } from 'lucide';
import type { ReactNode } from 'react';
import { keyframes, styled } from 'styled-components';
import { CardPair, TiltedCard } from './card-pair';

const meet = keyframes`
  from {
    opacity: 0;
    transform: translateX(calc(var(--side) * 40%)) rotate(calc(var(--side) * 12deg));
  }
`;

const Column = styled.div`
  display: flex;
  flex: 1;
  flex-direction: column;
  gap: 12px;
  font-size: ${fontSize.name};
  text-align: center;
`;

/** The cards fly in from beyond the dialog's edges, which must not make it scroll. */
const Stage = styled.div`
  margin: auto -20px 0;
  padding: clamp(48px, 9dvh, 96px) 20px 40px;
  overflow-x: clip;
`;

const Pair = styled(CardPair)`
  --gap: ${color.grape};
  width: min(96%, 42dvh);
  margin: auto;

  ${media.motion} {
    ${TiltedCard} {
      animation: ${meet} ${motion.match};
    }
  }
`;

const Marks = styled.div`
  position: absolute;
  inset: 10px 10px auto;
  display: flex;
  flex-wrap: wrap;
  gap: 4px;
`;

const Title = styled.h2`
  color: ${color.primary};
  font-size: 3rem;
`;

const Actions = styled(Stack)`
  margin-top: auto;
  padding-top: 16px;
`;

export function MatchPopUp({ profile: id }: Parcels['match']): ReactNode {
  const t = useT();
  const { data, error, reload } = useAnswer('GET /api/members/{id}', { params: { id } });
  if (!data) return error ? <ErrorState error={error} onRetry={reload} /> : <Loading />;

  const { name, main_image, fictional, like_automatic } = data.profile;
  const close = (): void => session.modals.close();
  return (
    <Column>
      <Stage>
        <Pair>
          <Portrait eager photo={main_image} />
          {fictional && (
            <Marks>
              <FictionalLabel />
              {like_automatic && <AutomaticTag />}
            </Marks>
          )}
        </Pair>
      </Stage>
      <Title>{t('likes.match.title')}</Title>
      <p>{t('likes.match.text', { name })}</p>
      {fictional && <FictionalNotice name={name} />}
      <Actions $gap={12}>
        <Muted $small>{t('likes.match.cost', { credits: session.site.settings.message_credits })}</Muted>
        <ButtonLink to={pathTo('members-id-chat', { id })} onClick={close}>
          <Icon icon={MessageCircle} size={20} />
          {t('likes.match.hello')}
        </ButtonLink>
        <Button variant="secondary" onClick={close}>
          {t('likes.match.close')}
        </Button>
      </Actions>
    </Column>
  );
}
