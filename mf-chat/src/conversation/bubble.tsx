import { useIntl, useT } from '@kindling/shared/i18n';
import { color, fontSize, radius } from '@kindling/shared/theme';
import { Button, Icon, VisuallyHidden } from '@kindling/shared/ui';
import { Check, CheckCheck, CircleAlert, Clock, Flag } from 'lucide';
import { memo, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { daysAgo, formatDay } from '../days';
import { Attached } from './attached';
import type { Delivery, Entry } from './entries';

const TAIL = '6px';

const marks = {
  sending: { icon: Clock, color: color.muted },
  failed: { icon: CircleAlert, color: color.danger },
  sent: { icon: Check, color: color.muted },
  read: { icon: CheckCheck, color: color.link },
};

const Day = styled.p`
  margin: 14px 0 8px;
  color: ${color.muted};
  font-size: ${fontSize.caption};
  font-weight: 700;
  text-align: center;
`;

const Side = styled.div<{ $own: boolean }>`
  position: relative;
  display: flex;
  flex-direction: column;
  align-items: ${({ $own }) => ($own ? 'flex-end' : 'flex-start')};
  margin-top: 8px;
`;

const Text = styled.p<{ $own: boolean }>`
  max-width: min(80%, 462px);
  padding: 9px 14px;
  overflow: hidden;
  border-radius: ${radius.card};
  ${({ $own }) => `border-bottom-${$own ? 'right' : 'left'}-radius: ${TAIL};`}
  background: ${({ $own }) => ($own ? color.plum : color.sunken)};
  color: ${({ $own }) => ($own ? color.onPlum : color.text)};
  overflow-wrap: anywhere;
  white-space: pre-wrap;
`;

const Withheld = styled(Text)`
  background: ${color.sunken};
  color: ${color.muted};
  font-style: italic;
`;

const Report = styled(Button)`
  margin-top: 4px;
`;

const Stamp = styled.p`
  display: flex;
  gap: 8px;
  margin-top: 4px;
  color: ${color.muted};
  font-size: ${fontSize.caption};
`;

const Mark = styled.span<{ $delivery: Delivery }>`
  display: flex;
  align-items: center;
  gap: 3px;
  color: ${({ $delivery }) => marks[$delivery].color};
  font-weight: 700;
`;

function DayDivider({ time }: { time: string }): ReactNode {
  const t = useT();
  const intl = useIntl();
  const days = daysAgo(time);
  if (days > 1) return <Day>{formatDay(intl, time, 'long')}</Day>;
  return <Day>{t(days === 1 ? 'chat.log.yesterday' : 'chat.log.today')}</Day>;
}

interface BubbleProps extends Omit<Entry, 'key'> {
  partnerName: string;
  /** Whether the member has ever written to the partner. */
  answered: boolean;
  /** Given while the member chooses a message to report. */
  onReport: ((message: number) => void) | undefined;
}

export const Bubble = memo(function Bubble(props: BubbleProps): ReactNode {
  const { id, text, attachment, file, time, delivery, startsDay, beforePause, lastOfKind } = props;
  const { withheld, partnerName, answered, onReport } = props;
  const t = useT();
  const intl = useIntl();
  const own = delivery !== undefined;

  return (
    <>
      {startsDay && <DayDivider time={time} />}
      <Side $own={own}>
        <VisuallyHidden>
          {own ? t('chat.log.own') : t('chat.log.theirs', { name: partnerName })}
        </VisuallyHidden>
        {withheld && <Withheld $own={own}>{t('chat.withheld')}</Withheld>}
        {attachment && <Attached attachment={attachment} file={file} own={own} veiled={!own && !answered} />}
        {text && (
          <Text dir="auto" title={intl.formatTime(time)} $own={own}>
            {text}
          </Text>
        )}
        {onReport && id && !own && !withheld && (
          <Report variant="plain" compact onClick={() => onReport(id)}>
            <Icon icon={Flag} size={18} />
            {t('chat.report.this')}
          </Report>
        )}
        {(beforePause || lastOfKind) && (
          <Stamp>
            <time dateTime={time}>{intl.formatTime(time)}</time>
            {own && lastOfKind && (
              // A new element for each state, which is what makes the log announce it.
              <Mark key={delivery} $delivery={delivery}>
                <Icon icon={marks[delivery].icon} size={15} />
                {t(`chat.delivery.${delivery}`)}
              </Mark>
            )}
          </Stamp>
        )}
      </Side>
    </>
  );
});
