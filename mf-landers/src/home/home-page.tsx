import { LegalFooter, LogoBar } from '@kindling/shared/frame';
import { onPlum } from '@kindling/shared/theme';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { Hero } from './hero';
import { Steps } from './steps';

/** It lies over the hero's glow. */
const FloatingBar = styled(LogoBar)`
  ${onPlum}
  position: relative;
  margin-bottom: calc(-1 * var(--logo-bar));
`;

export function HomePage(): ReactNode {
  return (
    <>
      <FloatingBar />
      <main>
        <Hero />
        <Steps />
      </main>
      <LegalFooter />
    </>
  );
}
