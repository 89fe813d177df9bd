import { color, radius } from '@kindling/shared/theme';
import { Icon } from '@kindling/shared/ui';
import { ImageOff } from 'lucide';
import { useState, type ReactNode } from 'react';
import { styled } from 'styled-components';

const Frame = styled.span`
  display: grid;
  grid-template: 100% / 100%;
  place-items: center;
  width: min(240px, 62vw);
  overflow: hidden;
  border-radius: ${radius.card};
  background: ${color.sunken};
  color: ${color.muted};

  img {
    width: 100%;
    height: 100%;
    object-fit: cover;
  }
`;

interface PictureProps {
  url: string | undefined;
  alt: string;
  width: number;
  height: number;
}

/** Has its size before it loads, so that the log does not jump. */
export function Picture({ url, alt, width, height }: PictureProps): ReactNode {
  const [broken, setBroken] = useState<string>();
  const aspectRatio = Math.min(2, Math.max(3 / 4, width / height));
  return (
    <Frame style={{ aspectRatio }} role="img" aria-label={alt}>
      {url && url !== broken && <img src={url} alt="" loading="lazy" onError={() => setBroken(url)} />}
      {url && url === broken && <Icon icon={ImageOff} size={32} />}
    </Frame>
  );
}
