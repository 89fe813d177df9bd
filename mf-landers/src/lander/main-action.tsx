import { openSignUpWith } from '@kindling/shared/frame';
import { withQuery } from '@kindling/shared/manifest';
import { pathTo, useNavigate } from '@kindling/shared/router';
import { session, type SignUpHandover } from '@kindling/shared/session';
import { color, pressable, radius, size } from '@kindling/shared/theme';
import type { ComponentProps, MouseEvent, ReactNode } from 'react';
import { css, styled } from 'styled-components';
import { useLanding } from './context';
import { reportClick } from './report-click';

export const actionLook = css<{ $outline?: boolean }>`
  ${pressable}
  display: inline-flex;
  align-items: center;
  justify-content: center;
  gap: 8px;
  min-height: ${size.control};
  padding: 6px 26px;
  border: 1.5px solid ${({ $outline }) => ($outline ? color.text : 'transparent')};
  border-radius: ${radius.pill};
  background: ${({ $outline }) => ($outline ? 'transparent' : 'var(--accent)')};
  color: ${({ $outline }) => ($outline ? color.text : 'var(--on-accent)')};
  font-weight: 700;
  line-height: 1.2;
  text-align: center;
  text-decoration: none;
`;

const Pill = styled.a<{ $outline?: boolean }>`
  ${actionLook}
`;

interface WayOn {
  /** Where a link or a GET form leads before scripts arrive. */
  addressFor: (choices?: SignUpHandover) => string;
  proceed: (choices?: SignUpHandover) => void;
}

/** The one way out of a lander: to its target, taking along what the visitor chose. */
export function useWayOn(): WayOn {
  const { target } = useLanding().lander;
  const navigate = useNavigate();
  const signsUp = target === 'signup';
  return {
    addressFor(choices = {}) {
      const query = Object.entries(choices).map(([name, value]) => [name, String(value ?? '')] as const);
      return signsUp ? withQuery(pathTo('signup'), Object.fromEntries(query)) : target;
    },
    proceed(choices = {}) {
      reportClick();
      if (!signsUp) void navigate(target);
      else if (session.user.current) void navigate(pathTo('members'));
      else openSignUpWith(choices);
    },
  };
}

interface MainActionProps extends Omit<ComponentProps<'a'>, 'href' | 'onClick'> {
  choices?: SignUpHandover;
  $outline?: boolean;
}

export function MainAction({ choices, ...link }: MainActionProps): ReactNode {
  const { addressFor, proceed } = useWayOn();
  function follow(event: MouseEvent): void {
    if (event.metaKey || event.ctrlKey || event.shiftKey) return;
    event.preventDefault();
    proceed(choices);
  }
  return <Pill {...link} href={addressFor(choices)} onClick={follow} />;
}
