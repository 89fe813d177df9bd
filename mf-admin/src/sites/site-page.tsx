import type { SiteSetup } from '@kindling/shared/contract';
import { useAnswer } from '@kindling/shared/http';
import { inWords, Loaded, office, OfficePage, onSite, Tabs } from '@kindling/shared/office';
import { pathTo, useRoute } from '@kindling/shared/router';
import { Stack, TextLink } from '@kindling/shared/ui';
import { useState, type ReactNode } from 'react';
import { AddressesPanel } from './addresses-panel';
import { CompanyPanel } from './company-panel';
import type { SetupProps } from './edited';
import { InvitesPanel } from './invites-panel';
import { ChecklistPanel, TestMailPanel } from './launch-panels';
import { LogoPanel } from './logo-panel';
import { PagesPanel } from './pages-panel';
import { SettingsForm } from './settings-form';

const TABS = ['launch', 'general', 'rules', 'texts', 'look', 'company', 'pages', 'invites'] as const;

function Parts(props: SetupProps): ReactNode {
  const { setup } = props;
  const asked = useRoute()?.params.tab;
  const tab = TABS.find((name) => name === asked) ?? 'launch';
  return (
    <>
      {tab === 'launch' && (
        <>
          <ChecklistPanel />
          <TestMailPanel />
        </>
      )}
      {tab === 'look' && <LogoPanel {...props} />}
      {tab === 'company' && <CompanyPanel key={String(setup.settings.company_id)} {...props} />}
      {tab === 'invites' && <InvitesPanel openToAll={setup.settings.signups === 'all'} />}
      {/* Forms are hidden and not removed, so that what was typed outlives a look at another tab. */}
      {setup.groups.map((group) => (
        <Stack key={group.title} hidden={group.tab !== tab}>
          <SettingsForm group={group} {...props} />
        </Stack>
      ))}
      <PagesPanel origin={setup.origin} shown={tab === 'pages'} />
      <Stack hidden={tab !== 'general'}>
        <AddressesPanel {...props} />
      </Stack>
    </>
  );
}

export default function SitePage(): ReactNode {
  const answer = useAnswer('GET /api/admin/sites/{site}/setup', { params: onSite() });
  const [saved, setSaved] = useState<SiteSetup>();
  const { name, origin } = saved ? { ...saved, name: String(saved.settings.name) } : office().site;
  return (
    <OfficePage
      title={name}
      lead={
        <TextLink to={origin} target="_blank">
          {origin}
        </TextLink>
      }
    >
      <Tabs
        label="Set-up"
        tabs={TABS.map((tab) => ({ to: pathTo('admin-site', { tab }), label: inWords(tab) }))}
      />
      <Loaded answer={answer}>{(setup) => <Parts setup={saved ?? setup} onSaved={setSaved} />}</Loaded>
    </OfficePage>
  );
}
