import type { PageProps } from '@kindling/shared/remote';
import type { ComponentType } from 'react';
import { HomePage } from './home/home-page';
import { LanderPage } from './lander/lander-page';
import { memberPages } from './member/member-page';
import { TEMPLATES } from './templates';

const landerPages: Record<`landers-${string}`, ComponentType<PageProps>> = Object.fromEntries(
  TEMPLATES.map((template) => [
    `landers-${template.name}`,
    (props: PageProps) => <LanderPage {...props} template={template} />,
  ]),
);

/** The pages that the server renders too. */
export const pages = { index: HomePage, ...landerPages, ...memberPages };
