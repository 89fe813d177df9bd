import { useIntl, useT } from '@kindling/shared/i18n';
import { SWIPE_LIKES_PER_DAY } from '@kindling/shared/rules';
import { color, fontSize } from '@kindling/shared/theme';
import { Icon } from '@kindling/shared/ui';
import { Heart } from 'lucide';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';

const Line = styled.p`
  display: flex;
  align-items: center;
  gap: 8px;
  font-size: ${fontSize.small};
  font-weight: 700;
  line-height: 1.15;
`;

const Hearts = styled.span`
  display: flex;
  flex: none;
  gap: 2px;
  color: ${color.text};
`;

export function LikesLeft({ left, renewsAt }: { left: number; renewsAt: string }): ReactNode {
  const t = useT();
  const intl = useIntl();
  const max = SWIPE_LIKES_PER_DAY;
  const moment = intl.formatDate(renewsAt, { weekday: 'short', hour: '2-digit', minute: '2-digit' });
  return (
    <Line role="status">
      <Hearts>
        {Array.from({ length: max }, (_, index) => (
          <Icon key={index} icon={Heart} size={16} filled={index < left} />
        ))}
      </Hearts>
      {left > 0 ? t('likes.swipe.left', { left, max }) : t('likes.swipe.renews', { moment })}
    </Line>
  );
}
