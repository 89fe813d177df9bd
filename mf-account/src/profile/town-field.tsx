import type { Town } from '@kindling/shared/contract';
import { useT } from '@kindling/shared/i18n';
import { color, fontSize, layer, radius, shadow, size } from '@kindling/shared/theme';
import { Icon, TextField } from '@kindling/shared/ui';
import { Search } from 'lucide';
import { useEffect, useId, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { useTowns } from './use-towns';

const Anchor = styled.div`
  position: relative;
`;

const Options = styled.ul`
  position: absolute;
  z-index: ${layer.bar - 1};
  inset: calc(100% + 4px) 0 auto;
  padding: 6px;
  border: 1px solid ${color.line};
  border-radius: ${radius.field};
  background: ${color.surface};
  box-shadow: ${shadow.floating};

  li {
    display: flex;
    flex-wrap: wrap;
    align-content: center;
    align-items: baseline;
    gap: 0 8px;
    min-height: ${size.target};
    padding: 4px 8px;
    border-radius: ${radius.label};
    cursor: pointer;

    &:hover,
    &[aria-selected='true'] {
      background: ${color.goldSoft};
    }
  }

  small {
    color: ${color.muted};
    font-size: ${fontSize.caption};
  }
`;

interface TownFieldProps {
  country: string;
  value: string;
  error: string | undefined;
  onType: (text: string) => void;
  onChoose: (town: Town) => void;
}

export function TownField({ country, value, error, onType, onChoose }: TownFieldProps): ReactNode {
  const t = useT();
  const id = useId();
  const list = useRef<HTMLUListElement>(null);
  const [searching, setSearching] = useState(false);
  const [active, setActive] = useState(0);
  const found = useTowns(country, searching ? value : '');
  const towns = found ?? [];
  const current = towns[active];

  useEffect(() => {
    list.current?.children[active]?.scrollIntoView({ block: 'nearest' });
  }, [active, towns.length]);

  function search(): void {
    setSearching(true);
    setActive(0);
  }

  function choose(town: Town): void {
    onChoose(town);
    setSearching(false);
  }

  function steer(event: KeyboardEvent): void {
    const { key } = event;
    if (event.nativeEvent.isComposing) return;
    if (key === 'ArrowDown' && !current) search();
    else if (!current) return;
    else if (key === 'ArrowDown') setActive((active + 1) % towns.length);
    else if (key === 'ArrowUp') setActive((active + towns.length - 1) % towns.length);
    else if (key === 'Enter') choose(current);
    else if (key === 'Escape') setSearching(false);
    else return;
    event.preventDefault();
  }

  return (
    <Anchor>
      <TextField
        label={t('account.location.town')}
        role="combobox"
        autoComplete="off"
        spellCheck={false}
        aria-autocomplete="list"
        aria-expanded={towns.length > 0}
        aria-controls={id}
        aria-activedescendant={current && `${id}-${active}`}
        value={value}
        error={error}
        hint={found?.length === 0 ? t('account.location.town.none') : undefined}
        trailing={<Icon icon={Search} size={18} />}
        onChange={({ target }) => {
          onType(target.value);
          search();
        }}
        onFocus={() => error && search()}
        onKeyDown={steer}
        onBlur={() => setSearching(false)}
      />
      {towns.length > 0 && (
        // Keeping the focus in the field keeps the list open until the click arrives.
        <Options
          ref={list}
          id={id}
          role="listbox"
          aria-label={t('account.location.town')}
          onMouseDown={(event) => event.preventDefault()}
        >
          {towns.map((town, index) => (
            <li
              key={`${town.region_code} ${town.city}`}
              id={`${id}-${index}`}
              role="option"
              aria-selected={index === active}
              onClick={() => choose(town)}
            >
              <b>{town.city}</b> <small>{town.region}</small>
            </li>
          ))}
        </Options>
      )}
    </Anchor>
  );
}
