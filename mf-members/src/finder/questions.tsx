import type { FinderAnswers } from '@kindling/shared/contract';
import { useT } from '@kindling/shared/i18n';
import { useNavigate } from '@kindling/shared/router';
import { session } from '@kindling/shared/session';
import { color, radius } from '@kindling/shared/theme';
import { Button, ButtonLink, Card, ChoiceChips, Heading, Muted, Stack } from '@kindling/shared/ui';
import { useEffect, useRef, useState, type ReactNode, type SubmitEvent } from 'react';
import { styled } from 'styled-components';
import { AgeSlider } from '../search/age-slider';
import { GENDERS, isOffered, possibleFilters } from '../search/filters';
import { PlaceFields } from '../search/place-fields';
import { finderPath } from './answers';
import { InterestChoice } from './interest-choice';

type Topic = 'gender' | 'age' | 'place' | 'interests';

const Form = styled(Card).attrs({ as: 'form' })`
  display: grid;
  gap: 20px;

  h2 {
    outline: 0;
  }
`;

const Progress = styled.div`
  display: flex;
  gap: 6px;

  span {
    flex: 1;
    height: 6px;
    border-radius: ${radius.pill};
    background: ${color.line};
  }

  [data-reached='true'] {
    background: ${color.secondary};
  }
`;

const Actions = styled.div`
  display: flex;
  gap: 8px;

  > button {
    flex: 1;
  }
`;

/** The finder asks nothing that the site's search and profiles leave out. */
export function topics(): Topic[] {
  const asked = {
    gender: isOffered('gender'),
    age: isOffered('age'),
    place: isOffered('country') || isOffered('countryregion'),
    interests: session.site.settings.visible_profile_fields.includes('interests'),
  };
  return (Object.keys(asked) as Topic[]).filter((topic) => asked[topic]);
}

export function Question({ topic, given }: { topic: Topic; given: FinderAnswers }): ReactNode {
  const t = useT();
  const navigate = useNavigate();
  const heading = useRef<HTMLHeadingElement>(null);
  const [answers, setAnswers] = useState<FinderAnswers>({
    ...possibleFilters(given),
    interests: given.interests,
  });
  const change = (changes: Partial<FinderAnswers>): void => setAnswers({ ...answers, ...changes });
  const all = topics();
  const place = all.indexOf(topic);
  const [previous, next] = [all[place - 1], all[place + 1]];

  useEffect(() => heading.current?.focus({ preventScroll: true }), []);

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    void navigate(finderPath(answers, topic), { replace: true });
    void navigate(finderPath(answers, next ?? 'results'));
    scrollTo(0, 0);
  }

  return (
    <Form onSubmit={submit}>
      <Stack $gap={8}>
        <Progress>
          {all.map((other, index) => (
            <span key={other} data-reached={index <= place} />
          ))}
        </Progress>
        <Muted $small>{t('members.finder.step', { number: place + 1, count: all.length })}</Muted>
        <Heading ref={heading} tabIndex={-1}>
          {t(`members.finder.question.${topic}`)}
        </Heading>
      </Stack>
      {topic === 'gender' && (
        <ChoiceChips
          label={t('members.filters.gender')}
          options={GENDERS.map((value) => ({ value, label: t(`members.gender.${value}`) }))}
          value={answers.gender}
          onChange={(gender) => change({ gender })}
        />
      )}
      {topic === 'age' && <AgeSlider ages={answers} onChange={change} />}
      {topic === 'place' && <PlaceFields place={answers} onChange={change} />}
      {topic === 'interests' && (
        <InterestChoice chosen={answers.interests} onChange={(interests) => change({ interests })} />
      )}
      <Actions>
        {previous && (
          <ButtonLink variant="quiet" to={finderPath(answers, previous)}>
            {t('members.finder.previous')}
          </ButtonLink>
        )}
        <Button type="submit">{t(next ? 'members.finder.next' : 'members.finder.submit')}</Button>
      </Actions>
    </Form>
  );
}
