import type { ShownLander } from '@kindling/shared/contract';
import { useAnswer } from '@kindling/shared/http';
import type { PageProps } from '@kindling/shared/remote';
import { usePageTitle, useSearchParams } from '@kindling/shared/router';
import { DRAFT_PARAMETER, STUDIO_DRAFT } from '@kindling/shared/rules';
import { Loading } from '@kindling/shared/ui';
import type { ReactNode } from 'react';
import { TEMPLATES } from '../templates';
import { VIEWS } from '../templates/views';
import { LandingContext, type Landing } from './context';
import { LanderFrame } from './frame';
import { usePreviewed } from './preview';
import type { Template } from './template';

export function Lander(landing: Landing): ReactNode {
  const View = VIEWS[landing.template.name];
  return (
    <LandingContext value={landing}>
      <LanderFrame>{View && <View />}</LanderFrame>
    </LandingContext>
  );
}

export function defaultLander({ name }: Template): ShownLander {
  return { id: null, template: name, texts: {}, pictures: [], video: null, colors: {}, target: 'signup' };
}

/** A paid click never meets an error: if its lander cannot be had, it gets the template's own content. */
export function LanderPage({ template, params }: PageProps & { template: Template }): ReactNode {
  const draft = useSearchParams()[0].get(DRAFT_PARAMETER) ?? undefined;
  const previewed = usePreviewed(draft === STUDIO_DRAFT);
  const { data, error } = useAnswer('GET /api/landers/{template}', {
    params: { template: template.name },
    query: { slug: params.slug, draft },
  });
  usePageTitle(data?.lander.texts.headline);
  if (!data && !error) return <Loading />;
  if (previewed) return <Lander template={template} lander={previewed} profiles={data?.profiles ?? []} />;
  const shown = TEMPLATES.find(({ name }) => name === data?.lander.template);
  if (data && shown) return <Lander {...data} template={shown} />;
  return <Lander template={template} lander={defaultLander(template)} profiles={data?.profiles ?? []} />;
}
