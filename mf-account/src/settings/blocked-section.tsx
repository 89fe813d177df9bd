import type { ProfileSummary } from '@kindling/shared/contract';
import { api, useAnswer } from '@kindling/shared/http';
import { useT } from '@kindling/shared/i18n';
import { Avatar, FictionalLabel } from '@kindling/shared/profiles';
import { session } from '@kindling/shared/session';
import { Muted } from '@kindling/shared/ui';
import type { ReactNode } from 'react';
import { RowAction } from './row-action';
import { Row, Rows, Section, Waiting, Words } from './section';

export function BlockedSection(): ReactNode {
  const t = useT();
  const { data, error, reload } = useAnswer('GET /api/blocks');

  async function unblock({ id, name }: ProfileSummary): Promise<void> {
    await api('DELETE /api/blocks/{id}', { params: { id } });
    session.toasts.success(t('account.blocked.lifted', { name }));
    reload();
    // A refresh that fails is made up for by the next poll.
    session.chats.refresh().catch(() => undefined);
  }

  return (
    <Section id="blocked" title={t('account.blocked.title')}>
      <Muted $small>{t('account.blocked.text')}</Muted>
      {!data && <Waiting error={error} reload={reload} />}
      {data?.profiles.length === 0 && <p>{t('account.blocked.empty')}</p>}
      {data && data.profiles.length > 0 && (
        <Rows as="ul">
          {data.profiles.map((profile) => (
            <Row as="li" key={profile.id}>
              <Avatar photo={profile.main_image} $size={44} />
              <Words>
                <b>{profile.name}</b>
                <p>{profile.fictional ? <FictionalLabel /> : profile.city}</p>
              </Words>
              <RowAction
                aria-label={t('account.blocked.lift_named', { name: profile.name })}
                work={() => unblock(profile)}
              >
                {t('account.blocked.lift')}
              </RowAction>
            </Row>
          ))}
        </Rows>
      )}
    </Section>
  );
}
