import type { Region } from '@kindling/shared/contract';
import { useAction } from '@kindling/shared/http';
import { useT } from '@kindling/shared/i18n';
import { useGeolocation } from '@kindling/shared/profiles';
import { fontSize, size } from '@kindling/shared/theme';
import { Icon } from '@kindling/shared/ui';
import { LocateFixed } from 'lucide';
import { useState, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { useLanding } from '../../lander/context';

const Locating = styled.div`
  display: grid;
  justify-items: center;
  font-size: ${fontSize.small};
  text-align: center;

  button {
    display: flex;
    align-items: center;
    gap: 8px;
    min-height: ${size.target};
    font-weight: 700;
    text-decoration: underline;
    text-underline-offset: 3px;
  }

  button[aria-busy='true'] {
    cursor: progress;
  }

  @media (scripting: none) {
    visibility: hidden;
  }
`;

interface LocateButtonProps {
  country: string;
  regions: Region[];
  onFound: (region: Region) => void;
}

export function LocateButton({ country, regions, onFound }: LocateButtonProps): ReactNode {
  const t = useT();
  const { text } = useLanding();
  const { permission, findTown } = useGeolocation();
  const [outcome, setOutcome] = useState<string>();

  const { run, busy, error } = useAction(async () => {
    const town = permission === 'unsupported' ? undefined : await findTown();
    const region = regions.find(({ code }) => town?.country === country && code === town.region_code);
    if (region) onFound(region);
    setOutcome(
      region ? t('landers.maplanding.found', { region: region.name }) : t('landers.maplanding.not_found'),
    );
  });

  return (
    <Locating>
      <button type="button" aria-busy={busy} onClick={() => run()}>
        <Icon icon={LocateFixed} size={18} />
        {text('locate')}
      </button>
      <p role="status">{busy ? t('landers.maplanding.locating') : (error?.message ?? outcome)}</p>
    </Locating>
  );
}
