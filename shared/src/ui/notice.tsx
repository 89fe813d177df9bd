import { color, fontSize, radius } from '@kindling/shared/theme';
import { CircleAlert, Info } from 'lucide';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import type { IconData } from '../manifest';
import { Icon } from './icon';

const tones = {
  info: { ground: color.goldSoft, text: color.text, icon: Info },
  fictional: { ground: color.fictionalGround, text: color.fictional, icon: Info },
  error: {
    ground: `color-mix(in srgb, ${color.danger} 8%, ${color.surface})`,
    text: color.danger,
    icon: CircleAlert,
  },
};

type Tone = keyof typeof tones;

const Box = styled.div<{ $tone: Tone }>`
  display: flex;
  align-items: center;
  gap: 12px;
  padding: 10px 14px;
  border-radius: ${radius.banner};
  background: ${({ $tone }) => tones[$tone].ground};
  color: ${({ $tone }) => tones[$tone].text};
  font-size: ${fontSize.small};
  text-align: left;

  > div {
    flex: 1;
    min-width: 0;
  }
`;

interface NoticeProps {
  tone?: Tone;
  icon?: IconData;
  /** A link or a button at its end. */
  action?: ReactNode;
  className?: string;
  children: ReactNode;
}

export function Notice({ tone = 'info', icon, action, className, children }: NoticeProps): ReactNode {
  return (
    <Box $tone={tone} className={className} role={tone === 'error' ? 'alert' : undefined}>
      <Icon icon={icon ?? tones[tone].icon} />
      <div>{children}</div>
      {action}
    </Box>
  );
}
