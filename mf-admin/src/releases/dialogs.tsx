import type { DeployedPackage } from '@kindling/shared/contract';
import { api } from '@kindling/shared/http';
import { FormDialog, office, useForm } from '@kindling/shared/office';
import { session } from '@kindling/shared/session';
import { Notice, SelectField } from '@kindling/shared/ui';
import type { ComponentProps, ReactNode } from 'react';
import { errorRate, rollbackEffect, slotOn } from './slots';

const SHARES = [1, 5, 10, 25, 50, 75];

interface ChangeProps {
  deployed: DeployedPackage;
  onChanged: () => void;
  onClose: () => void;
}

function SiteField(props: Omit<ComponentProps<typeof SelectField>, 'label'>): ReactNode {
  return (
    <SelectField label="Where" {...props}>
      <option value="">Every site</option>
      {office().sites.map(({ name, domain }) => (
        <option key={domain} value={domain}>
          {name} ({domain})
        </option>
      ))}
    </SelectField>
  );
}

function promotionEffect(deployed: DeployedPackage, id: string, domain: string, percent: string): string {
  const { live, canary } = slotOn(deployed, domain);
  if (percent !== '100') {
    const replaced = canary && canary.id !== id ? ` It replaces the canary ${canary.id}.` : '';
    return `${percent}% of visitors get ${id}. It is withdrawn by itself if it fails clearly more than the live release.${replaced}`;
  }
  const differing = domain ? [] : Object.keys(deployed.sites);
  return [
    `Every visitor gets ${id}${live && live !== id ? ` in place of ${live}` : ''}.`,
    canary && 'The canary ends.',
    differing.length > 0 && `That includes ${differing.join(', ')}, which now differs.`,
  ]
    .filter(Boolean)
    .join(' ');
}

export function PromoteDialog({ id, deployed, onChanged, onClose }: ChangeProps & { id: string }): ReactNode {
  const { name, version } = deployed;
  const release = deployed.releases.find((one) => one.id === id);
  const form = useForm({ site: '', percent: '100' }, async ({ site, percent }) => {
    const body = { id, version, percent: Number(percent), site: site || undefined };
    await api('POST /api/admin/deployments/{name}/promotions', { params: { name }, body });
    session.toasts.success(`${name} ${id} is ${percent === '100' ? 'live' : 'the canary'}.`);
    onChanged();
    onClose();
  });
  return (
    <FormDialog title={`Promote ${name} ${id}?`} form={form} action="Promote" onClose={onClose}>
      <SiteField {...form.text('site')} />
      <SelectField label="For whom" {...form.text('percent')}>
        <option value="100">All visitors</option>
        {SHARES.map((share) => (
          <option key={share} value={share}>
            {share}%, as a canary
          </option>
        ))}
      </SelectField>
      <Notice>{promotionEffect(deployed, id, form.values.site, form.values.percent)}</Notice>
      {Boolean(release?.failed_visitors) && (
        <Notice>Its error rate in the last 24 hours was {errorRate(release)}.</Notice>
      )}
    </FormDialog>
  );
}

export function RollbackDialog({ deployed, onChanged, onClose }: ChangeProps): ReactNode {
  const { name, version } = deployed;
  const form = useForm({ site: '' }, async ({ site }) => {
    const body = { version, site: site || undefined };
    await api('POST /api/admin/deployments/{name}/rollbacks', { params: { name }, body });
    session.toasts.success(`${name} is rolled back.`);
    onChanged();
    onClose();
  });
  return (
    <FormDialog title={`Roll ${name} back?`} form={form} action="Roll back" onClose={onClose}>
      <SiteField {...form.text('site')} />
      <Notice>{rollbackEffect(deployed, form.values.site)}</Notice>
    </FormDialog>
  );
}
