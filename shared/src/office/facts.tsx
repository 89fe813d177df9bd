import { color, fontSize, radius, shadow } from '@kindling/shared/theme';
import { Fragment, type ReactNode } from 'react';
import { styled } from 'styled-components';

const List = styled.dl`
  display: grid;
  grid-template-columns: fit-content(40%) minmax(0, 1fr);
  gap: 8px 20px;
  font-size: ${fontSize.small};

  dt {
    color: ${color.muted};
  }

  dd {
    overflow-wrap: anywhere;
    white-space: pre-line;
  }
`;

const Tiles = styled.dl`
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(150px, 1fr));
  gap: 12px;

  > div {
    padding: 14px 16px;
    border-radius: ${radius.card};
    background: ${color.surface};
    box-shadow: ${shadow.card};
  }

  dt {
    color: ${color.muted};
    font-size: ${fontSize.small};
  }

  dd {
    font-size: ${fontSize.heading};
    font-variant-numeric: tabular-nums;
    font-weight: 800;
  }
`;

/** Values by their names. One that is null, undefined or false is left out. */
type Named = Record<string, ReactNode>;

function shown(of: Named): [string, ReactNode][] {
  return Object.entries(of).filter(([, value]) => value !== null && value !== undefined && value !== false);
}

export function Facts({ of }: { of: Named }): ReactNode {
  return (
    <List>
      {shown(of).map(([name, value]) => (
        <Fragment key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </Fragment>
      ))}
    </List>
  );
}

/** A few headline numbers, each on a tile. */
export function Figures({ of }: { of: Named }): ReactNode {
  return (
    <Tiles>
      {shown(of).map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </Tiles>
  );
}
