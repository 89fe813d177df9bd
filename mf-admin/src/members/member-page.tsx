import type { MemberFile } from '@kindling/shared/contract';
import { useAnswer } from '@kindling/shared/http';
import {
  Columns,
  Facts,
  formatCount,
  formatMoment,
  inWords,
  Loaded,
  mayOpen,
  OfficePage,
  onSite,
  Panel,
} from '@kindling/shared/office';
import { pathTo, useRoute } from '@kindling/shared/router';
import { Notice, Tag, TextLink } from '@kindling/shared/ui';
import { CircleCheck, Drama } from 'lucide';
import { useState, type ReactNode } from 'react';
import { Sanctions } from '../moderation/sanctions';
import { History } from './history';
import { holdsRole, StatusTag } from './marks';
import { countryName, languageName } from './names';
import { Photos } from './photos';
import { Requests } from './requests';

function Account({ status, account, profile }: MemberFile): ReactNode {
  if (!account || !profile) return null;
  return (
    <Panel title="Account">
      <Facts
        of={{
          Status: <StatusTag status={status} />,
          'Will be erased': account.erase_at && formatMoment(account.erase_at),
          'E-mail address': account.email || null,
          Plan: profile.premium ? 'Premium' : 'Free',
          Credits: formatCount(account.credits),
          Language: languageName(account.language),
          Joined: formatMoment(account.joined_at),
          'Last active': formatMoment(account.active_at),
          'Notification mail':
            account.mail_stopped_by.length > 0
              ? `Stopped: ${account.mail_stopped_by.join(', ')}`
              : 'Not stopped',
          'Invisible mode': profile.invisible && 'On',
          'Privacy mode': profile.privacy && 'On',
        }}
      />
    </Panel>
  );
}

function Profile({ profile }: { profile: NonNullable<MemberFile['profile']> }): ReactNode {
  return (
    <Panel title="Profile">
      <Facts
        of={{
          Born: `${profile.date_of_birth} (age ${profile.age})`,
          Gender: inWords(profile.gender),
          'Looking for': inWords(profile.looking_for),
          Place: [profile.city, countryName(profile.country)].filter(Boolean).join(', '),
          About: profile.about || null,
        }}
      />
      <Photos
        photos={profile.photos}
        below={({ withheld, review }) =>
          (withheld || review) && <Tag $tone="warning">{inWords(review ?? 'hidden')}</Tag>
        }
      />
    </Panel>
  );
}

function FictionalNote({ id }: { id: number }): ReactNode {
  const edit = mayOpen('admin-fictional-profile') && (
    <TextLink to={pathTo('admin-fictional-profile', { id })}>Edit</TextLink>
  );
  return (
    <Notice tone="fictional" icon={Drama} action={edit}>
      This profile is fictional. It is played by staff and has no account.
    </Notice>
  );
}

function Member({ id, part }: { id: number; part: string | undefined }): ReactNode {
  const answer = useAnswer('GET /api/admin/sites/{site}/members/{id}', { params: onSite({ id }) });
  const [outcomes, setOutcomes] = useState<string[]>([]);
  const { account, profile } = answer.data ?? {};

  function onDone(outcome: string): void {
    setOutcomes([...outcomes, outcome]);
    answer.reload();
  }

  return (
    <OfficePage
      title={profile?.name ?? (answer.data ? 'Erased member' : 'Member')}
      lead={`Number ${id}`}
      back={{ to: pathTo('admin-members'), label: 'Members' }}
      actions={account && <Requests id={id} account={account} onDone={onDone} />}
    >
      {outcomes.length > 0 && (
        <div role="status">
          <Notice icon={CircleCheck}>{outcomes.at(-1)}</Notice>
        </div>
      )}
      <Loaded answer={answer}>
        {(file) => (
          <>
            {profile?.fictional && <FictionalNote id={id} />}
            {profile ? (
              <Columns $min={340}>
                <Account {...file} />
                <Profile profile={profile} />
              </Columns>
            ) : (
              <Notice>Only what the books and moderation need is left of this member.</Notice>
            )}
            <History key={outcomes.length} id={id} part={part} fictional={profile?.fictional ?? false} />
            {profile && account && holdsRole('moderator', 'support') && (
              <Sanctions member={{ id, name: profile.name }} onChange={answer.reload} />
            )}
          </>
        )}
      </Loaded>
    </OfficePage>
  );
}

export default function MemberPage(): ReactNode {
  const { id, part } = useRoute()?.params ?? {};
  return <Member key={id} id={Number(id)} part={part} />;
}
