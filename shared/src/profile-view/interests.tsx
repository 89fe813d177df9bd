import { useT } from '@kindling/shared/i18n';
import { INTEREST_ICONS, interestLabel } from '@kindling/shared/profiles';
import type { Interest } from '@kindling/shared/rules';
import { color, fontSize, radius } from '@kindling/shared/theme';
import { Icon, Stack } from '@kindling/shared/ui';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';

const Chips = styled.ul`
  display: flex;
  flex-wrap: wrap;
  gap: 6px;

  li {
    display: flex;
    align-items: center;
    gap: 6px;
    min-height: 34px;
    padding: 0 12px 0 10px;
    border-radius: ${radius.pill};
    background: ${color.sunken};
    font-size: ${fontSize.small};
    font-weight: 600;
  }

  li[data-shared='true'] {
    background: ${color.tealSoft};
    box-shadow: inset 0 0 0 1.5px ${color.link};
  }
`;

const InCommon = styled.p`
  color: ${color.link};
  font-size: ${fontSize.small};
  font-weight: 700;
`;

/** Those that the viewer shares come first. */
export function Interests({ interests, shared }: { interests: Interest[]; shared: Interest[] }): ReactNode {
  const t = useT();
  // A newer server may know interests that this release does not.
  const known = [...new Set([...shared, ...interests])].filter((interest) => interest in INTEREST_ICONS);
  if (known.length === 0) return null;
  return (
    <Stack $gap={8}>
      {shared.length > 0 && <InCommon>{t('shared.view.in_common', { count: shared.length })}</InCommon>}
      <Chips aria-label={t('shared.view.interests')}>
        {known.map((interest) => (
          <li key={interest} data-shared={shared.includes(interest)}>
            <Icon icon={INTEREST_ICONS[interest]} size={16} />
            {interestLabel(t, interest)}
          </li>
        ))}
      </Chips>
    </Stack>
  );
}
