import type { Region } from '@kindling/shared/contract';
import { session } from '@kindling/shared/session';
import { useEffect, useState } from 'react';

/** Empty without a country, and while they load. */
export function useRegions(country: string | undefined): Region[] {
  const [regions, setRegions] = useState<Record<string, Region[]>>({});

  useEffect(() => {
    if (country) session.site.loadRegions().then(setRegions, (error: unknown) => session.toasts.error(error));
  }, [country]);

  return regions[country ?? ''] ?? [];
}
