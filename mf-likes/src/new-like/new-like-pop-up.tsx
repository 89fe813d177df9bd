import { useT } from '@kindling/shared/i18n';
import { AutomaticTag, FictionalLabel, FictionalNotice, Portrait } from '@kindling/shared/profiles';
import { Link, pathTo } from '@kindling/shared/router';
import { session, type Parcels } from '@kindling/shared/session';
import { radius, shadow } from '@kindling/shared/theme';
import { ButtonLink, Heading, Icon, Muted, Stack } from '@kindling/shared/ui';
import { MessageCircle } from 'lucide';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';

const Column = styled(Stack)`
  text-align: center;
  overflow-wrap: anywhere;
`;

const Picture = styled(Link)`
  display: grid;
  width: min(56%, 24dvh);
  margin: 8px auto 4px;
  overflow: hidden;
  border-radius: ${radius.card};
  box-shadow: ${shadow.floating};
`;

const Marks = styled.div`
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  gap: 6px;
`;

export function NewLikePopUp({ profile }: Parcels['new-like']): ReactNode {
  const t = useT();
  const { id, name, main_image, fictional, like_automatic } = profile;
  const toProfile = pathTo('likes-m-id', { id });
  const close = (): void => session.modals.close();
  return (
    <Column $gap={12}>
      <Picture to={toProfile} aria-label={t('likes.new_like.photo', { name })} onClick={close}>
        <Portrait eager photo={main_image} />
      </Picture>
      {fictional && (
        <Marks>
          <FictionalLabel />
          {like_automatic && <AutomaticTag />}
        </Marks>
      )}
      <Heading>{t('likes.new_like.title')}</Heading>
      <p>{like_automatic ? t('likes.new_like.automatic') : t('likes.new_like.text', { name })}</p>
      {fictional && <FictionalNotice name={name} />}
      <Muted $small>{t('likes.match.cost', { credits: session.site.settings.message_credits })}</Muted>
      <ButtonLink variant="secondary" to={pathTo('members-id-chat', { id })} onClick={close}>
        <Icon icon={MessageCircle} size={20} />
        {t('likes.new_like.write')}
      </ButtonLink>
      <ButtonLink to={toProfile} onClick={close}>
        {t('likes.new_like.profile')}
      </ButtonLink>
    </Column>
  );
}
