import type { FictionalDraft, FictionalProfile } from '@kindling/shared/contract';
import { api, useAnswer } from '@kindling/shared/http';
import { ConfirmButton, Loaded, OfficePage, onSite, Panel } from '@kindling/shared/office';
import { pathTo, useNavigate, useRoute } from '@kindling/shared/router';
import { Notice } from '@kindling/shared/ui';
import { Drama } from 'lucide';
import { useState, type ComponentProps, type ReactNode } from 'react';
import { Album } from './album';
import { Fictional } from './marks';
import { BLANK, ProfileForm } from './profile-form';

const back = (): { to: string; label: string } => ({
  to: pathTo('admin-fictional'),
  label: 'Fictional profiles',
});

function Details(props: Omit<ComponentProps<typeof ProfileForm>, 'countries'>): ReactNode {
  const answer = useAnswer('GET /api/admin/sites/{site}/fictional-profiles/countries', { params: onSite() });
  return (
    <Panel title="Profile">
      <Loaded answer={answer}>{({ countries }) => <ProfileForm {...props} countries={countries} />}</Loaded>
    </Panel>
  );
}

function NewProfile(): ReactNode {
  const navigate = useNavigate();
  async function create(body: FictionalDraft): Promise<void> {
    const { id } = await api('POST /api/admin/sites/{site}/fictional-profiles', { params: onSite(), body });
    await navigate(pathTo('admin-fictional-profile', { id }), { replace: true });
  }
  return (
    <OfficePage title="New fictional profile" back={back()}>
      <Notice tone="fictional" icon={Drama}>
        It is labelled for good, and the site then says at sign-up and before payment that it has fictional
        profiles. Photos come next.
      </Notice>
      <Details initial={BLANK} action="Create" onSave={create} />
    </OfficePage>
  );
}

function Editor({ profile }: { profile: FictionalProfile }): ReactNode {
  // The version stays that of the form's values, also when a change of photos loads the profile again.
  const [version, setVersion] = useState(profile.version);
  async function save(draft: FictionalDraft): Promise<void> {
    const input = { params: onSite({ id: profile.id }), body: { ...draft, version } };
    setVersion((await api('PUT /api/admin/sites/{site}/fictional-profiles/{id}', input)).version);
  }
  return <Details initial={profile} action="Save" onSave={save} />;
}

function Retire({ profile: { id, name, retired }, onChange }: ComponentProps<typeof Album>): ReactNode {
  const change = (): Promise<void> =>
    api('PUT /api/admin/sites/{site}/fictional-profiles/{id}/retired', {
      params: onSite({ id }),
      body: { retired: !retired },
    }).then(onChange);
  return retired ? (
    <ConfirmButton label="Bring back" question={`Bring ${name} back?`} onConfirm={change}>
      Members can find the profile and write to it again.
    </ConfirmButton>
  ) : (
    <ConfirmButton label="Retire" question={`Retire ${name}?`} onConfirm={change}>
      Nobody can find the profile or write to it any more. Members keep their chats, and get back the credits
      of messages that still wait for an answer.
    </ConfirmButton>
  );
}

function StoredProfile({ id }: { id: number }): ReactNode {
  const answer = useAnswer('GET /api/admin/sites/{site}/fictional-profiles/{id}', { params: onSite({ id }) });
  return (
    <OfficePage
      title={answer.data?.name ?? 'Fictional profile'}
      lead={<Fictional>Number {id}</Fictional>}
      back={back()}
      actions={answer.data && <Retire profile={answer.data} onChange={answer.reload} />}
    >
      <Loaded answer={answer}>
        {(profile) => (
          <>
            {profile.retired && (
              <Notice>This profile is retired. Members cannot find it or write to it.</Notice>
            )}
            {profile.withheld && <Notice>A report hides this profile until a moderator decides.</Notice>}
            <Album profile={profile} onChange={answer.reload} />
            <Editor profile={profile} />
          </>
        )}
      </Loaded>
    </OfficePage>
  );
}

export default function ProfilePage(): ReactNode {
  const id = useRoute()?.params.id;
  return id === 'new' ? <NewProfile /> : <StoredProfile key={id} id={Number(id)} />;
}
