import { CompactFooter, LogoBar } from '@kindling/shared/frame';
import { contrastOf, DEFAULT_PALETTE } from '@kindling/shared/rules';
import { color } from '@kindling/shared/theme';
import type { ReactNode } from 'react';
import { css, styled, type RuleSet } from 'styled-components';
import { useLanding } from './context';
import { SHADES, type Shade } from './template';

function shadeOf(chosen: string | undefined, own: Shade): Shade {
  return chosen
    ? { value: chosen, dark: contrastOf(chosen, '#ffffff') > contrastOf(chosen, DEFAULT_PALETTE.plum) }
    : own;
}

/** Makes whatever is inside read on a light or a dark ground, in both schemes. */
export function readableOn({ dark }: Pick<Shade, 'dark'>): RuleSet {
  return css`
    --text: ${dark ? color.onPlum : color.ink};
    --muted: ${dark ? color.onPlumMuted : color.ink};
    --link: var(--text);
    --focus: var(--text);
    --sunken: ${dark ? '#ffffff1f' : '#2a12401a'};
    color: ${color.text};
  `;
}

const MARK_ON_GOLD = '> :first-child { --primary: var(--brand-plum); --ink: var(--brand-primary); }';

const Ground = styled.div<{ $background: Shade; $accent: Shade }>`
  ${({ $background }) => readableOn($background)}
  --ground: ${({ $background }) => $background.value};
  --accent: ${({ $accent }) => $accent.value};
  --on-accent: ${({ $accent }) => ($accent.dark ? color.onPlum : color.ink)};
  position: relative;
  display: flex;
  flex-direction: column;
  min-height: calc(100svh - 72px);
  overflow-x: clip;
  background: var(--ground);

  > header {
    position: relative;
    z-index: 1;
    ${({ $background }) => $background === SHADES.gold && MARK_ON_GOLD}
  }

  > main {
    display: flex;
    flex: 1;
    flex-direction: column;
  }
`;

/**
 * The logo bar and the legal footer, which no template or marketer can leave out. Inside it, the lander's colours
 * are `--ground`, `--accent` and `--on-accent`.
 */
export function LanderFrame({ children }: { children: ReactNode }): ReactNode {
  const { template, lander } = useLanding();
  return (
    <>
      <Ground
        $background={shadeOf(lander.colors.background, template.background)}
        $accent={shadeOf(lander.colors.accent, template.accent)}
      >
        <LogoBar />
        <main>{children}</main>
      </Ground>
      <CompactFooter />
    </>
  );
}
