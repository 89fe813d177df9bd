import { useAnswer } from '@kindling/shared/http';
import type { PageProps } from '@kindling/shared/remote';
import { usePageTitle } from '@kindling/shared/router';
import { Loading } from '@kindling/shared/ui';
import type { ComponentType, ReactNode } from 'react';
import { LandingContext } from '../lander/context';
import { LanderFrame } from '../lander/frame';
import { defaultLander, Lander } from '../lander/lander-page';
import type { Template } from '../lander/template';
import { TEMPLATES } from '../templates';
import { iconslanding } from '../templates/iconslanding/template';
import { Postcard } from '../templates/landing2/postcard';
import { landing2 } from '../templates/landing2/template';
import { EmptyChat } from '../templates/landing3/empty-chat';
import { landing3 } from '../templates/landing3/template';
import { JoinToWrite } from './join-to-write';
import { Spotlight } from './spotlight';
import { landing, signup } from './templates';

const DEFAULT_TEMPLATE = iconslanding;

function memberPage(template: Template, View: ComponentType): ComponentType<PageProps> {
  return function MemberPage({ params: { id = '', slug } }: PageProps): ReactNode {
    const member = useAnswer('GET /api/members/{id}/landing', { params: { id } });
    const content = useAnswer('GET /api/landers/{template}', {
      params: { template: template.name },
      query: { slug },
    });
    usePageTitle(member.data?.featured?.title);
    if ([member, content].some(({ data, error }) => !data && !error)) return <Loading />;

    const { lander, profiles } = content.data ?? { lander: defaultLander(template), profiles: [] };
    const profile = member.data?.featured?.profile;
    if (!profile)
      return (
        <Lander template={DEFAULT_TEMPLATE} lander={defaultLander(DEFAULT_TEMPLATE)} profiles={profiles} />
      );

    // A split test may answer with a lander on another template.
    const other = TEMPLATES.find(({ name }) => name === lander.template && name !== template.name);
    if (other)
      return (
        <Lander
          template={other}
          lander={lander}
          profiles={[profile, ...profiles.filter((one) => one.id !== profile.id)]}
        />
      );
    return (
      <LandingContext value={{ template, lander, profiles: [profile] }}>
        <LanderFrame>
          <View />
        </LanderFrame>
      </LandingContext>
    );
  };
}

export const memberPages = {
  'members-id-landing': memberPage(landing, Spotlight),
  'members-id-signup': memberPage(signup, JoinToWrite),
  'members-id-landing2': memberPage(landing2, Postcard),
  'members-id-landing3': memberPage(landing3, EmptyChat),
};
