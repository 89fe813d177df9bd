import { Columns, Grid, type Column } from '@kindling/shared/office';
import {
  BRAND_COLOURS,
  checkContrast,
  DEFAULT_PALETTE,
  readColour,
  type BrandColour,
  type ContrastCheck,
  type Palette,
} from '@kindling/shared/rules';
import { FieldError, Stack, Tag, TextButton, TextField } from '@kindling/shared/ui';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { ColourPreview } from './colour-preview';
import type { Edited } from './edited';

const LABELS: Record<BrandColour, string> = {
  primary: 'Buttons (primary)',
  secondary: 'Badges (secondary)',
  plum: 'Text and dark grounds (plum)',
  grape: 'Banners (grape)',
  glow: 'Home page (glow)',
};

const Picker = styled.div`
  display: grid;
  grid-template-columns: 52px 1fr;
  align-items: start;
  gap: 8px;

  > input {
    width: 52px;
    height: 52px;
    margin-top: 25px;
    padding: 0;
    border: 0;
    background: none;
    cursor: pointer;
  }
`;

function Verdict({ ratio, needed }: ContrastCheck): ReactNode {
  return ratio >= needed ? <Tag $tone="quiet">Passes</Tag> : <Tag $tone="danger">Needs {needed}</Tag>;
}

const COLUMNS: Column<ContrastCheck>[] = [
  { title: 'Where', cell: ({ use }) => use },
  { title: 'WCAG AA', cell: Verdict },
  { title: 'Contrast', kind: 'number', cell: ({ ratio }) => ratio.toFixed(2) },
];

export function ColoursField({ value, error, onChange }: Edited<Partial<Palette>>): ReactNode {
  const palette = { ...DEFAULT_PALETTE };
  for (const name of BRAND_COLOURS) palette[name] = readColour(value[name] ?? '') ?? palette[name];
  const checks = checkContrast(palette);

  function faultOf(name: BrandColour): string | undefined {
    if (value[name] !== undefined && !readColour(value[name])) return 'Give a code such as #FFC531.';
    const failed = checks.find(({ blame, ratio, needed }) => blame === name && ratio < needed);
    return failed && `${failed.use} would be hard to see.`;
  }

  return (
    <Stack>
      <Columns $min={300}>
        <Stack $gap={12}>
          {BRAND_COLOURS.map((name) => {
            const change = ({ target }: { target: { value: string } }): void =>
              onChange({ ...value, [name]: target.value });
            return (
              <Picker key={name}>
                <input type="color" aria-label={`Pick ${name}`} value={palette[name]} onChange={change} />
                <TextField
                  label={LABELS[name]}
                  spellCheck={false}
                  value={value[name] ?? palette[name]}
                  error={faultOf(name)}
                  onChange={change}
                />
              </Picker>
            );
          })}
          <div>
            <TextButton $alone onClick={() => onChange({})}>
              Use the default colours
            </TextButton>
          </div>
        </Stack>
        <ColourPreview palette={palette} />
      </Columns>
      <Grid label="Contrast" columns={COLUMNS} rows={checks} empty="" />
      {error && <FieldError>{error}</FieldError>}
    </Stack>
  );
}
