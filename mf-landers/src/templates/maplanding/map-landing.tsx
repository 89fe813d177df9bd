import type { Region } from '@kindling/shared/contract';
import { useAnswer } from '@kindling/shared/http';
import { useIntl, useT } from '@kindling/shared/i18n';
import { countryName } from '@kindling/shared/profiles';
import { session } from '@kindling/shared/session';
import { color, fontSize, from, radius, shadow, size } from '@kindling/shared/theme';
import { Icon } from '@kindling/shared/ui';
import { ChevronDown, MapPin } from 'lucide';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { ChoiceForm, SubmitAction } from '../../lander/choice-form';
import { useLanding } from '../../lander/context';
import { Headline } from '../../lander/headline';
import { DrawnMap } from './drawn-map';
import { LocateButton } from './locate-button';

const Stage = styled.div`
  position: relative;
  display: grid;
  flex: 1;
  grid-template: minmax(220px, 1fr) auto / 100%;

  > div {
    position: relative;
    margin-bottom: -${radius.sheet};
  }

  ${from.md} {
    grid-template: auto / min(46%, 480px);
    align-content: center;
    padding: 40px max(${size.gutter}, (100% - ${size.content}) / 2);

    > div {
      position: absolute;
      inset: 0;
      margin: 0;
    }
  }
`;

const Sheet = styled(ChoiceForm)`
  position: relative;
  display: grid;
  gap: 10px;
  padding: 24px 22px 6px;
  border-radius: ${radius.sheet} ${radius.sheet} 0 0;
  background: var(--ground);

  h1 {
    font-size: clamp(2rem, 4.6vw, 3.75rem);
    line-height: 1.02;
    overflow-wrap: anywhere;
    text-wrap: balance;
  }

  ${from.md} {
    gap: 16px;
    padding: 44px 40px 24px;
    border-radius: ${radius.sheet};
    box-shadow: ${shadow.modal};
    font-size: ${fontSize.name};
  }
`;

const Picker = styled.label`
  position: relative;
  display: grid;
  gap: 6px;
  font-size: ${fontSize.small};
  font-weight: 700;

  select {
    width: 100%;
    height: ${size.control};
    padding-inline: 44px;
    border: 1.5px solid color-mix(in srgb, ${color.text} 55%, transparent);
    border-radius: ${radius.field};
    background: var(--ground);
    font-size: ${fontSize.body};
    font-weight: 400;
    text-overflow: ellipsis;
    appearance: none;
  }

  svg {
    position: absolute;
    bottom: 16px;
    left: 14px;
    pointer-events: none;
  }

  svg + svg {
    right: 14px;
    left: auto;
  }
`;

export function MapLanding(): ReactNode {
  const t = useT();
  const intl = useIntl();
  const { text } = useLanding();
  const country = session.site.settings.geoip_country;
  const regions = useAnswer('GET /api/regions.php').data?.regions[country] ?? [];
  const select = useRef<HTMLSelectElement>(null);
  const [chosen, setChosen] = useState<string>();
  // The form may have taken over a choice from the server's page.
  useEffect(() => setChosen(select.current?.value), []);
  const spot = regions.findIndex(({ code }) => code === chosen);

  function choose({ code }: Region): void {
    if (select.current) select.current.value = code;
    setChosen(code);
  }

  return (
    <Stage>
      <div>
        <DrawnMap name={regions[spot]?.name ?? countryName(intl, country)} spot={spot} />
      </div>
      <Sheet>
        <Headline />
        <p>{text('lead')}</p>
        <Picker>
          {t('landers.maplanding.region')}
          <select ref={select} name="region" onChange={(event) => setChosen(event.target.value)}>
            <option value="">
              {t('landers.maplanding.anywhere', { country: countryName(intl, country) })}
            </option>
            {regions.map(({ code, name }) => (
              <option key={code} value={code}>
                {name}
              </option>
            ))}
          </select>
          <Icon icon={MapPin} size={20} />
          <Icon icon={ChevronDown} size={20} />
        </Picker>
        <SubmitAction>{text('action')}</SubmitAction>
        <LocateButton country={country} regions={regions} onFound={choose} />
      </Sheet>
    </Stage>
  );
}
