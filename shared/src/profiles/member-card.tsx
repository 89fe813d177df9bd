import { useIntl, useT } from '@kindling/shared/i18n';
import { Link, pathTo } from '@kindling/shared/router';
import { color, fontSize, from, radius, shadow, truncated } from '@kindling/shared/theme';
import { Icon, Loading, Skeleton, Tag } from '@kindling/shared/ui';
import { Crown } from 'lucide';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import type { ProfileSummary } from '../contract';
import { FictionalLabel } from './fictional';
import { LikeButton } from './like-button';
import { NameAndAge } from './name-and-age';
import { placeOf } from './place';
import { Portrait } from './portrait';

const FOOTER_HEIGHT = '62px';

/** On a narrow card the like button moves up to the picture's edge, to leave the name its line. */
const whenNarrow = '@container (width < 165px)';

export const MemberGrid = styled.ul`
  display: grid;
  grid-template-columns: repeat(var(--columns, 2), minmax(0, 1fr));
  gap: 12px;

  ${from.sm} {
    --columns: 3;
  }

  ${from.lg} {
    --columns: 4;
    gap: 20px;
  }

  ${from.xl} {
    --columns: 5;
  }
`;

const Card = styled.li`
  position: relative;
  aspect-ratio: 3 / 4;
  container-type: inline-size;
  border-radius: ${radius.card};
  background: ${color.surface};
  box-shadow: ${shadow.card};

  > a {
    position: absolute;
    inset: 0;
    display: grid;
    grid-template: minmax(0, 1fr) ${FOOTER_HEIGHT} / 100%;
    overflow: hidden;
    border-radius: inherit;
    text-decoration: none;
  }

  > button {
    position: absolute;
    right: 9px;
    bottom: 9px;

    ${whenNarrow} {
      right: 6px;
      bottom: calc(${FOOTER_HEIGHT} - 12px);
    }
  }
`;

const Picture = styled(Portrait)`
  aspect-ratio: auto;
`;

const Caption = styled.span`
  display: grid;
  align-content: center;
  padding: 0 56px 0 14px;
  color: ${color.muted};
  font-size: ${fontSize.caption};
  line-height: 1.25;

  > span {
    ${truncated}
  }

  ${whenNarrow} {
    padding-inline: 12px;
  }
`;

/** A long name is cut, and never the age. */
const Name = styled.span`
  display: flex;
  color: ${color.text};
  font-size: ${fontSize.name};

  && {
    white-space: pre;
  }

  b {
    ${truncated}
  }
`;

const Tags = styled.span`
  position: absolute;
  inset: 10px 10px auto;
  display: flex;
  flex-wrap: wrap;
  justify-content: space-between;
  gap: 4px;
`;

export function PremiumTag(): ReactNode {
  const t = useT();
  return (
    <Tag $tone="premium">
      <Icon icon={Crown} size={15} />
      {t('shared.premium')}
    </Tag>
  );
}

interface MemberCardProps {
  profile: ProfileSummary;
  /** One more tag, such as New. */
  tag?: ReactNode;
  eager?: boolean;
  /** Where it leads, if not to the profile's own page. */
  to?: string;
}

/** An item of a `MemberGrid`. */
export function MemberCard({ profile, tag, eager, to }: MemberCardProps): ReactNode {
  const intl = useIntl();
  const { id, name, age, main_image, fictional, premium } = profile;
  return (
    <Card>
      <Link to={to ?? pathTo('members-id', { id })}>
        <Picture photo={main_image} eager={eager} />
        <Caption>
          <Name>
            <NameAndAge name={name} age={age} />
          </Name>{' '}
          <span>{placeOf(intl, profile)}</span>
        </Caption>{' '}
        <Tags>
          {fictional ? <FictionalLabel /> : premium && <PremiumTag />} {tag}
        </Tags>
      </Link>
      <LikeButton profile={profile} />
    </Card>
  );
}

const CardSkeleton = styled(Skeleton)`
  aspect-ratio: 3 / 4;
  border-radius: ${radius.card};
`;

export function MemberGridSkeleton({ count = 10 }: { count?: number }): ReactNode {
  return (
    <Loading>
      <MemberGrid as="div">
        {Array.from({ length: count }, (_, index) => (
          <CardSkeleton key={index} />
        ))}
      </MemberGrid>
    </Loading>
  );
}
