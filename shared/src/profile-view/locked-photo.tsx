import { openSignUp } from '@kindling/shared/frame';
import { useT } from '@kindling/shared/i18n';
import { Portrait } from '@kindling/shared/profiles';
import { pathTo } from '@kindling/shared/router';
import { session } from '@kindling/shared/session';
import { color } from '@kindling/shared/theme';
import { Icon, TextButton, TextLink } from '@kindling/shared/ui';
import { Lock } from 'lucide';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import type { Photo } from '../contract';

const Frame = styled.span<{ $large: boolean }>`
  position: relative;
  display: grid;
  grid-template: 100% / 100%;
  height: 100%;
  overflow: hidden;

  > :first-child {
    width: 100%;
    height: 100%;
  }

  img {
    filter: blur(${({ $large }) => ($large ? 24 : 6)}px);
    scale: 1.2;
  }
`;

const Disc = styled.span`
  position: absolute;
  inset: 0;
  width: fit-content;
  height: fit-content;
  margin: auto;
  padding: 9px;
  border-radius: 50%;
  background: ${color.ink};
  color: ${color.primary};
  line-height: 0;
`;

export function LockedPhoto({ photo, large = false }: { photo: Photo; large?: boolean }): ReactNode {
  const t = useT();
  return (
    <Frame $large={large}>
      <Portrait photo={photo} alt={t('shared.gallery.locked')} />
      <Disc>
        <Icon icon={Lock} size={large ? 32 : 18} />
      </Disc>
    </Frame>
  );
}

export const Unlock = observer(function Unlock({ count }: { count: number }): ReactNode {
  const t = useT();
  return session.user.current ? (
    <TextLink $alone to={pathTo('premium')}>
      {t('shared.gallery.unlock', { count })}
    </TextLink>
  ) : (
    <TextButton $alone onClick={openSignUp}>
      {t('shared.gallery.join')}
    </TextButton>
  );
});
