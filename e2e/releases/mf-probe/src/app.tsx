import { useT, type MessageId } from '@kindling/shared/i18n';
import { defineRemote, lazy, type Remote } from '@kindling/shared/remote';
import { pathTo } from '@kindling/shared/router';
import { Button, ButtonLink, Page, PageTitle } from '@kindling/shared/ui';
import type { ReactNode } from 'react';
import { EDITION, pass } from './edition';
import { manifest } from './manifest';

function slip(): void {
  throw new Error(`Probe ${EDITION} slipped`);
}

function ProbePage(): ReactNode {
  const t = useT();
  pass('render');
  return (
    <Page>
      <PageTitle>Probe {EDITION}</PageTitle>
      <p>{t('probe.text' as MessageId)}</p>
      <ButtonLink to={pathTo('probe-lazy')}>Open the lazy page</ButtonLink>
      <Button onClick={slip}>Slip</Button>
    </Page>
  );
}

pass('evaluation');

const LazyPage = lazy(() => import(/* webpackChunkName: "lazy" */ './lazy-page'));
const { app, parcels } = defineRemote(manifest, { pages: { probe: ProbePage, 'probe-lazy': LazyPage } });

const remote: Remote = {
  parcels,
  app: {
    ...app,
    mount(props) {
      pass('mount');
      return app.mount(props);
    },
  },
};

export default remote;
