import type { Login } from '@kindling/shared/contract';
import { api, ApiError, type Answer } from '@kindling/shared/http';
import { useIntl, useT, type Translate } from '@kindling/shared/i18n';
import { session } from '@kindling/shared/session';
import { color } from '@kindling/shared/theme';
import { Icon, Muted, Tag } from '@kindling/shared/ui';
import { Monitor, Smartphone } from 'lucide';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { RowAction } from './row-action';
import { Row, Rows, Section, Waiting, Words } from './section';

const Disc = styled.span`
  display: grid;
  flex: none;
  place-items: center;
  width: 44px;
  height: 44px;
  border-radius: 50%;
  background: ${color.sunken};
`;

function nameOf({ browser, system }: Login, t: Translate): string {
  if (browser && system) return t('account.logins.device', { browser, system });
  return browser ?? system ?? t('account.logins.unknown');
}

function LoginRow({ login, onEnded }: { login: Login; onEnded: () => void }): ReactNode {
  const t = useT();
  const date = useIntl().formatDate(login.last_used, { dateStyle: 'medium', timeStyle: 'short' });
  const device = nameOf(login, t);

  async function end(): Promise<void> {
    await api('DELETE /api/logins/{id}', { params: { id: login.id } }).catch((error: unknown) => {
      // It has logged out by itself meanwhile.
      if (ApiError.from(error).status !== 404) throw error;
    });
    session.toasts.success(t('account.logins.ended', { device }));
    onEnded();
  }

  return (
    <Row as="li">
      <Disc>
        <Icon icon={login.handheld ? Smartphone : Monitor} />
      </Disc>
      <Words>
        <b>{device}</b>
        <p>
          {login.current ? (
            <Tag $tone="new">{t('account.logins.current')}</Tag>
          ) : (
            t('account.logins.used', { date })
          )}
        </p>
      </Words>
      {!login.current && (
        <RowAction aria-label={t('account.logins.end_named', { device })} work={end}>
          {t('account.logins.end')}
        </RowAction>
      )}
    </Row>
  );
}

export function LoginsSection({ data, error, reload }: Answer<{ logins: Login[] }>): ReactNode {
  const t = useT();

  async function endOthers(): Promise<void> {
    await api('DELETE /api/logins');
    session.toasts.success(t('account.logins.others_ended'));
    reload();
  }

  return (
    <Section id="logins" title={t('account.logins.title')}>
      <Muted $small>{t('account.logins.text')}</Muted>
      {data ? (
        <Rows as="ul">
          {data.logins.map((login) => (
            <LoginRow key={login.id} login={login} onEnded={reload} />
          ))}
        </Rows>
      ) : (
        <Waiting error={error} reload={reload} />
      )}
      {data && data.logins.length > 2 && (
        <div>
          <RowAction variant="secondary" work={endOthers}>
            {t('account.logins.end_others')}
          </RowAction>
        </div>
      )}
    </Section>
  );
}
