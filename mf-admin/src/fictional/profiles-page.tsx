import type { ListedFictional } from '@kindling/shared/contract';
import {
  DataTable,
  formatCount,
  inWords,
  OfficePage,
  onSite,
  useTable,
  type Column,
} from '@kindling/shared/office';
import { pathTo } from '@kindling/shared/router';
import { color } from '@kindling/shared/theme';
import { ButtonLink, Tag, TextLink } from '@kindling/shared/ui';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { countryName } from '../members/names';
import { photoAddress } from '../members/photos';
import { Fictional } from './marks';

const Face = styled.img`
  width: 40px;
  height: 40px;
  border-radius: 50%;
  background: ${color.sunken};
  object-fit: cover;
  object-position: 50% 25%;
`;

const COLUMNS: Column<ListedFictional>[] = [
  {
    title: 'Profile',
    cell: ({ id, name, photo }) => (
      <Fictional>
        {photo ? <Face src={photoAddress(photo)} alt="" loading="lazy" /> : <Face as="span" />}
        <TextLink to={pathTo('admin-fictional-profile', { id })}>{name}</TextLink>
      </Fictional>
    ),
  },
  { title: 'Age', kind: 'number', cell: ({ age }) => age },
  { title: 'Gender', cell: ({ gender }) => inWords(gender) },
  { title: 'Found in', cell: ({ country }) => countryName(country) },
  { title: 'Conversations', kind: 'number', cell: ({ conversations }) => formatCount(conversations) },
  {
    title: 'Status',
    cell: ({ retired }) => <Tag $tone={retired ? 'quiet' : 'new'}>{retired ? 'Retired' : 'Shown'}</Tag>,
  },
];

export default function ProfilesPage(): ReactNode {
  return (
    <OfficePage
      title="Fictional profiles"
      lead="Characters that staff play. Members see the label wherever one appears."
      actions={
        <ButtonLink compact to={pathTo('admin-fictional-profile', { id: 'new' })}>
          New profile
        </ButtonLink>
      }
    >
      <DataTable
        table={useTable('GET /api/admin/sites/{site}/fictional-profiles', { params: onSite() })}
        label="Fictional profiles"
        columns={COLUMNS}
        search="Name"
        filters={[
          { name: 'status', label: 'Status', options: { '': 'Any', shown: 'Shown', retired: 'Retired' } },
        ]}
        empty="No fictional profiles. A site works without any."
      />
    </OfficePage>
  );
}
