import { Columns, Panel } from '@kindling/shared/office';
import { readColour } from '@kindling/shared/rules';
import { size } from '@kindling/shared/theme';
import { TextField } from '@kindling/shared/ui';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import type { Draft } from './use-draft';

const COLOURS = [
  ['background', 'Background'],
  ['accent', 'Buttons'],
] as const;

const Colour = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 1fr) ${size.control};
  align-items: start;
  gap: 8px;

  > input {
    width: 100%;
    height: ${size.control};
    margin-top: 26px;
    padding: 0;
    border: 0;
    background: none;
    cursor: pointer;
  }
`;

export function LookPanel({ draft: { content, change, refusal } }: { draft: Draft }): ReactNode {
  const { colors, target } = content;
  return (
    <Panel title="Colours and target" lead="Text turns light or dark by itself, to suit your colours.">
      <Columns $min={200}>
        {COLOURS.map(([name, label]) => {
          const value = colors[name] ?? '';
          const onChange = (event: { target: { value: string } }): void =>
            change({ colors: { ...colors, [name]: event.target.value } });
          return (
            <Colour key={name}>
              <TextField
                label={label}
                placeholder="The template's"
                value={value}
                error={refusal?.fields[`colors.${name}`]}
                onChange={onChange}
              />
              <input
                type="color"
                aria-label={`Pick a colour: ${label}`}
                value={readColour(value) ?? '#FFFFFF'}
                onChange={onChange}
              />
            </Colour>
          );
        })}
      </Columns>
      <TextField
        label="Target"
        hint="Where the buttons lead: signup, or a page of this site such as /pricing."
        autoCapitalize="none"
        value={target}
        error={refusal?.fields.target}
        onChange={(event) => change({ target: event.target.value })}
      />
    </Panel>
  );
}
