import { useIntl, useT } from '@kindling/shared/i18n';
import { countryName } from '@kindling/shared/profiles';
import { color, fontSize, pressable, radius, size } from '@kindling/shared/theme';
import { Dialog, Heading, Icon, Stack } from '@kindling/shared/ui';
import { ChevronDown, SlidersHorizontal } from 'lucide';
import { useState, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { FilterForm, type FilterProps } from './filter-form';
import { describeAges, isOffered } from './filters';
import { useRegions } from './use-regions';

/** It scrolls from edge to edge of the screen, with room for the focus ring. */
const Row = styled.div`
  display: flex;
  gap: 6px;
  margin: -6px -${size.gutter};
  padding: 6px ${size.gutter};
  overflow-x: auto;
  scrollbar-width: none;
`;

const Chip = styled.button.attrs({ type: 'button', 'aria-haspopup': 'dialog' })`
  ${pressable}
  display: flex;
  flex: none;
  align-items: center;
  justify-content: center;
  gap: 6px;
  height: ${size.target};
  padding: 0 12px 0 14px;
  border: 1.5px solid ${color.border};
  border-radius: ${radius.pill};
  background: ${color.surface};
  font-size: ${fontSize.small};
  font-weight: 600;
`;

const AllFilters = styled(Chip)`
  width: ${size.target};
  padding: 0;
  border: 0;
  background: ${color.text};
  color: ${color.page};
`;

/** The filters on a narrow screen: a row that names them, and opens the form in a sheet. */
export function FilterChips({ filters, onSearch }: FilterProps): ReactNode {
  const t = useT();
  const intl = useIntl();
  const [isOpen, setOpen] = useState(false);
  const { gender = 'everyone', country, countryregion } = filters;
  const region = useRegions(countryregion && country).find(({ code }) => code === countryregion);
  const labels = [
    isOffered('gender') && t(`members.gender.${gender}`),
    isOffered('age') && describeAges(t, filters),
    isOffered('country') && (country ? countryName(intl, country) : t('members.filters.all_countries')),
    isOffered('countryregion') && region?.name,
  ].filter(Boolean);
  const title = t('members.filters.title');

  return (
    <>
      <Row>
        <AllFilters aria-label={title} onClick={() => setOpen(true)}>
          <Icon icon={SlidersHorizontal} size={18} />
        </AllFilters>
        {labels.map((label, place) => (
          <Chip key={place} onClick={() => setOpen(true)}>
            {label}
            <Icon icon={ChevronDown} size={16} />
          </Chip>
        ))}
      </Row>
      {isOpen && (
        <Dialog label={title} onClose={() => setOpen(false)}>
          <Stack $gap={20}>
            <Heading>{title}</Heading>
            <FilterForm
              filters={filters}
              onSearch={(chosen) => {
                setOpen(false);
                onSearch(chosen);
              }}
            />
          </Stack>
        </Dialog>
      )}
    </>
  );
}
