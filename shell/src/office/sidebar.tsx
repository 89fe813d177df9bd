import { api } from '@kindling/shared/http';
import { OFFICE_PATH, withQuery, type Office } from '@kindling/shared/manifest';
import { mayOpen, officeNavigation } from '@kindling/shared/office';
import { Link, pathTo, useLocation, useRoute } from '@kindling/shared/router';
import { session } from '@kindling/shared/session';
import { color, fontSize, from, media, onPlum, radius, size } from '@kindling/shared/theme';
import { Icon, IconButton, SelectField } from '@kindling/shared/ui';
import { ExternalLink, KeyRound, LogOut, Menu, X } from 'lucide';
import { useState, type ReactNode } from 'react';
import { css, styled } from 'styled-components';

const PASSWORD_ROUTE = 'admin-password';

const Bar = styled.header`
  ${onPlum}
  --surface: #ffffff14;
  flex: none;
  padding: 8px 12px;
  background: ${color.dock};

  option {
    color: initial;
  }

  ${from.lg} {
    position: sticky;
    top: 0;
    width: 236px;
    height: 100dvh;
    overflow-y: auto;
    scrollbar-width: thin;
  }
`;

const Top = styled.div`
  display: flex;
  align-items: center;
  justify-content: space-between;
  min-height: ${size.target};
  padding-left: 10px;
  font-size: ${fontSize.name};
  font-weight: 800;

  ${from.lg} {
    button {
      display: none;
    }
  }
`;

const Content = styled.nav<{ $open: boolean }>`
  display: ${({ $open }) => ($open ? 'grid' : 'none')};
  grid-template-columns: minmax(0, 1fr);
  gap: 12px;

  select {
    height: ${size.target};
  }

  ${from.lg} {
    display: grid;
  }
`;

const GroupName = styled.p`
  padding: 0 10px 2px;
  overflow-wrap: anywhere;
  color: ${color.muted};
  font-size: ${fontSize.caption};
`;

const item = css`
  display: flex;
  align-items: center;
  gap: 10px;
  width: 100%;
  min-height: ${size.target};
  padding: 0 10px;
  border-radius: ${radius.label};
  font-size: ${fontSize.small};
  font-weight: 700;
  text-decoration: none;

  ${media.hover} {
    min-height: 32px;

    &:hover {
      background: ${color.sunken};
    }
  }

  &[aria-current] {
    background: ${color.primary};
    color: ${color.ink};
  }
`;

const PageLink = styled(Link)`
  ${item}
`;

const Exit = styled.a`
  ${item}
`;

function logOut(): void {
  api('DELETE /api/admin/login').then(
    () => location.assign(OFFICE_PATH),
    (error: unknown) => session.toasts.error(error),
  );
}

export function Sidebar({ office: { staff, site, sites } }: { office: Office }): ReactNode {
  const route = useRoute()?.route;
  const { key } = useLocation();
  const [openAt, setOpenAt] = useState<string>();
  const open = openAt === key;
  const items = officeNavigation();
  const current = items.find((one) => one.route === (route?.section ?? route?.name));

  function changeSite(id: string): void {
    location.assign(withQuery(current ? pathTo(current.route) : OFFICE_PATH, { site: id }));
  }

  return (
    <Bar>
      <Top>
        Back office
        <IconButton
          icon={open ? X : Menu}
          label="Menu"
          aria-expanded={open}
          onClick={() => setOpenAt(open ? undefined : key)}
        />
      </Top>
      <Content $open={open} aria-label="Back office">
        <SelectField
          label="Site"
          labelHidden
          value={site.id}
          onChange={({ target }) => changeSite(target.value)}
        >
          {sites.map(({ id, name, domain }) => (
            <option key={id} value={id}>
              {name} ({domain})
            </option>
          ))}
        </SelectField>
        {[...new Set(items.map(({ group }) => group))].map((group) => (
          <div key={group ?? ''}>
            {group && <GroupName>{group}</GroupName>}
            {items
              .filter((one) => one.group === group)
              .map((one) => (
                <PageLink
                  key={one.route}
                  to={pathTo(one.route)}
                  aria-current={one === current ? 'page' : undefined}
                >
                  {one.icon && <Icon icon={one.icon} size={18} />}
                  {one.label}
                </PageLink>
              ))}
          </div>
        ))}
        <div>
          <GroupName>{staff.name}</GroupName>
          <Exit href={site.origin}>
            <Icon icon={ExternalLink} size={18} />
            Open the site
          </Exit>
          {mayOpen(PASSWORD_ROUTE) && (
            <PageLink
              to={pathTo(PASSWORD_ROUTE)}
              aria-current={route?.name === PASSWORD_ROUTE ? 'page' : undefined}
            >
              <Icon icon={KeyRound} size={18} />
              Your password
            </PageLink>
          )}
          <Exit as="button" type="button" onClick={logOut}>
            <Icon icon={LogOut} size={18} />
            Log out
          </Exit>
        </div>
      </Content>
    </Bar>
  );
}
