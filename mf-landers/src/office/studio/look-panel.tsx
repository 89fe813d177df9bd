import { Columns, Panel } from '@kindling/shared/office';
import { readColour } from '@kindling/shared/rules';
import { size } from '@kindling/shared/theme';
import { TextField } from '@kindling/shared/ui';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import type { Template } from '../../lander/template';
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

/** A template's shade is a hex code, or the name of one of the site's colours. */
function hexOf({ like }: Template['accent']): string | undefined {
  return readColour(getComputedStyle(document.documentElement).getPropertyValue(`--brand-${like}`) || like);
}

export function LookPanel({ template, draft }: { template: Template; draft: Draft }): ReactNode {
  const { content, change, refusal } = draft;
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
                value={readColour(value) ?? hexOf(template[name]) ?? '#FFFFFF'}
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
