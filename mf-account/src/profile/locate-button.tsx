import type { Town } from '@kindling/shared/contract';
import { useAction } from '@kindling/shared/http';
import { useIntl, useT } from '@kindling/shared/i18n';
import { countryName, useGeolocation } from '@kindling/shared/profiles';
import { session } from '@kindling/shared/session';
import { Button, Icon, Muted, Stack } from '@kindling/shared/ui';
import { LocateFixed } from 'lucide';
import { useState, type ReactNode } from 'react';

export function LocateButton({ onFound }: { onFound: (town: Town) => void }): ReactNode {
  const t = useT();
  const intl = useIntl();
  const { permission, findTown } = useGeolocation();
  const [outcome, setOutcome] = useState<string>();

  const { run, busy, error } = useAction(async () => {
    setOutcome(undefined);
    const town = await findTown();
    if (!town) {
      setOutcome(t('account.location.unavailable'));
    } else if (session.site.settings.countries.includes(town.country)) {
      onFound(town);
      setOutcome(t('account.location.found', { town: town.city }));
    } else {
      setOutcome(t('account.location.abroad', { country: countryName(intl, town.country) }));
    }
  });

  if (permission === 'unsupported') return null;
  const note = permission === 'denied' ? t('account.location.denied') : (error?.message ?? outcome);
  return (
    <Stack $gap={8}>
      <div>
        <Button compact variant="secondary" loading={busy} onClick={() => run()}>
          <Icon icon={LocateFixed} size={18} />
          {t('account.location.locate')}
        </Button>
      </div>
      <Muted $small role="status">
        {note ?? t('account.location.hint')}
      </Muted>
    </Stack>
  );
}
