import type { Fit, Suggestion } from '@kindling/shared/contract';
import { useIntl, useT } from '@kindling/shared/i18n';
import type { IconData } from '@kindling/shared/manifest';
import {
  FictionalLabel,
  INTEREST_ICONS,
  interestLabel,
  LikeButton,
  NameAndAge,
  placeOf,
  Portrait,
  PremiumTag,
} from '@kindling/shared/profiles';
import { Link, pathTo } from '@kindling/shared/router';
import { color, fontSize, radius, shadow } from '@kindling/shared/theme';
import { Icon, Loading, Muted, Skeleton } from '@kindling/shared/ui';
import { Cake, Check, HeartHandshake, MapPin, Sparkles } from 'lucide';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { blockedSince } from '../blocked';

const Grid = styled.ul`
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(100%, 420px), 1fr));
  gap: 16px;
`;

const Card = styled.li`
  position: relative;
  display: grid;
  grid-template-columns: 34% minmax(0, 1fr);
  border-radius: ${radius.card};
  background: ${color.surface};
  box-shadow: ${shadow.card};

  > button {
    position: absolute;
    top: 10px;
    right: 10px;
  }
`;

const Picture = styled(Portrait)`
  width: 100%;
  min-height: 100%;
  border-radius: ${radius.card} 0 0 ${radius.card};
`;

const Text = styled.div`
  display: grid;
  align-content: start;
  justify-items: start;
  gap: 6px;
  padding: 12px 14px;

  > div {
    padding-right: 44px;
  }
`;

/** It covers the card. */
const Name = styled(Link)`
  font-size: ${fontSize.name};
  text-decoration: none;

  &::after {
    position: absolute;
    inset: 0;
    content: '';
  }
`;

const Reason = styled.p`
  display: flex;
  gap: 6px;
  font-size: ${fontSize.small};

  svg {
    margin-top: 2px;
    color: ${color.link};
  }
`;

function Reasons({ fit: { orientation, age, interests, region } }: { fit: Fit }): ReactNode {
  const t = useT();
  const intl = useIntl();
  const named = interests.filter((known) => known in INTEREST_ICONS).map((known) => interestLabel(t, known));
  const reasons: [IconData, string][] = [];
  if (orientation) reasons.push([HeartHandshake, t('members.fit.orientation')]);
  if (age) reasons.push([Cake, t(`members.fit.age.${age}`)]);
  if (named.length > 0) {
    reasons.push([Sparkles, t('members.fit.interests', { interests: intl.formatList(named) })]);
  }
  if (region) reasons.push([MapPin, t('members.fit.region', { region })]);
  if (reasons.length === 0) reasons.push([Check, t('members.fit.answers')]);

  return reasons.map(([icon, text]) => (
    <Reason key={text}>
      <Icon icon={icon} size={16} />
      {text}
    </Reason>
  ));
}

/** Members, each with the reasons why they fit. */
export const Suggestions = observer(function Suggestions({ results }: { results: Suggestion[] }): ReactNode {
  const t = useT();
  const intl = useIntl();
  const shown = results.filter(({ profile }) => !blockedSince().has(profile.id));
  return (
    <Grid aria-label={t('members.finder.results')}>
      {shown.map(({ profile, fit }) => (
        <Card key={profile.id}>
          <Picture photo={profile.main_image} />
          <Text>
            <div>
              <Name to={pathTo('members-id', { id: profile.id })}>
                <NameAndAge name={profile.name} age={profile.age} />
              </Name>
              <Muted $small>{placeOf(intl, profile)}</Muted>
            </div>
            {profile.fictional ? <FictionalLabel /> : profile.premium && <PremiumTag />}
            <Reasons fit={fit} />
          </Text>
          <LikeButton profile={profile} />
        </Card>
      ))}
    </Grid>
  );
});

const CardSkeleton = styled(Skeleton)`
  aspect-ratio: 11 / 5;
  border-radius: ${radius.card};
`;

export function SuggestionsSkeleton(): ReactNode {
  return (
    <Loading>
      <Grid as="div">
        {Array.from({ length: 4 }, (_, index) => (
          <CardSkeleton key={index} />
        ))}
      </Grid>
    </Loading>
  );
}
