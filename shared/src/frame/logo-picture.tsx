import type { ReactNode } from 'react';
import { css, styled } from 'styled-components';
import type { Settings } from '../contract';

const HEIGHT = 32;
const WIDEST = 180;
const DARK = '(prefers-color-scheme: dark)';

const plate = css`
  padding: 4px 6px;
  border-radius: 10px;
  background: #fff;
`;

/** Lettering that has no version for dark grounds stands on a white plate there. */
const Picture = styled.picture<{ $plated: boolean; $onPlum: boolean }>`
  min-width: 0;
  margin-block: 6px;

  img {
    max-width: 100%;
    object-fit: contain;
    ${({ $plated, $onPlum }) => $plated && $onPlum && plate}

    @media ${DARK} {
      ${({ $plated }) => $plated && plate}
    }
  }
`;

interface LogoPictureProps {
  logo: NonNullable<Settings['logo']>;
  name: string;
  onPlum?: boolean | undefined;
}

export function LogoPicture({ logo, name, onPlum = false }: LogoPictureProps): ReactNode {
  const { path, on_dark, ratio, has_name } = logo;
  return (
    <Picture $plated={has_name && !on_dark} $onPlum={onPlum}>
      {on_dark && <source media={onPlum ? undefined : DARK} srcSet={on_dark} />}
      <img
        src={path}
        alt={has_name ? name : ''}
        width={Math.min(Math.round(HEIGHT * ratio), WIDEST)}
        height={HEIGHT}
      />
    </Picture>
  );
}
