import type { FictionalProfile, InboxConversation } from '@kindling/shared/contract';
import { api, useAction, useAnswer } from '@kindling/shared/http';
import { Facts, inWords, Loaded, OfficePage, onSite, Panel } from '@kindling/shared/office';
import { pathTo, useNavigate, useRoute } from '@kindling/shared/router';
import { from } from '@kindling/shared/theme';
import { Button, Notice, TextLink } from '@kindling/shared/ui';
import { Drama } from 'lucide';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { languageName } from '../members/names';
import { Photos } from '../members/photos';
import { useLastAnswer } from '../use-last-answer';
import { useRefresh } from '../use-refresh';
import { Composer } from './composer';
import { Fictional, OBSTACLES, TimeLeft } from './marks';
import { MessageLog } from './message-log';

const Sides = styled.div`
  display: grid;
  align-items: start;
  gap: 16px;

  ${from.lg} {
    grid-template-columns: minmax(0, 3fr) minmax(0, 2fr);
  }
`;

function Character({ id, name, age, about, notes, interests, photos }: FictionalProfile): ReactNode {
  return (
    <Panel
      title={`${name}, ${age}`}
      lead={<Fictional />}
      actions={
        <TextLink $alone to={pathTo('admin-fictional-profile', { id })}>
          Edit
        </TextLink>
      }
    >
      <Facts
        of={{
          Notes: notes || null,
          About: about || null,
          Interests: interests.map(inWords).join(', ') || null,
        }}
      />
      <Photos photos={photos.slice(0, 1)} below={() => null} />
      <Notice tone="fictional" icon={Drama}>
        Never claim to be real, promise to meet, or urge the member to buy credits.
      </Notice>
    </Panel>
  );
}

/** Opens the oldest conversation that waits and that no colleague has open. */
function Next({ current }: { current: number }): ReactNode {
  const navigate = useNavigate();
  const { run, busy, error } = useAction(async () => {
    const { rows } = await api('GET /api/admin/sites/{site}/inbox', { params: onSite() });
    const next = rows.find(({ id, open_by }) => id !== current && open_by.length === 0);
    await navigate(next ? pathTo('admin-conversation', { id: next.id }) : pathTo('admin-inbox'));
  });
  return (
    <>
      <Button compact variant="quiet" loading={busy} onClick={() => run()}>
        Next waiting
      </Button>
      {error && <Notice tone="error">{error.message}</Notice>}
    </>
  );
}

function Thread({
  conversation,
  reload,
}: {
  conversation: InboxConversation;
  reload: () => void;
}): ReactNode {
  const { id, last_message } = conversation.state;
  const watched = useAnswer('GET /api/admin/sites/{site}/inbox/{id}/state', { params: onSite({ id }) });
  useRefresh(watched.reload);
  const state = watched.data && watched.data.last_message >= last_message ? watched.data : conversation.state;

  // A newer message is announced and never slipped in, so that nobody answers past it without noticing.
  const show = (
    <Button compact variant="quiet" onClick={reload}>
      Show it
    </Button>
  );
  return (
    <Panel
      title="Messages"
      lead={`Uses the site in ${languageName(state.language)}.`}
      actions={<TimeLeft {...state} />}
    >
      <MessageLog key={last_message} {...conversation} />
      <div role="status" hidden={state.last_message === last_message && state.open_by.length === 0}>
        {state.last_message > last_message ? (
          <Notice action={show}>
            {state.answered ? 'A colleague has just answered.' : 'A new message came in.'}
          </Notice>
        ) : (
          state.open_by.length > 0 && <Notice>Also open with {state.open_by.join(', ')}.</Notice>
        )}
      </div>
      {state.obstacle ? (
        <Notice>{OBSTACLES[state.obstacle]} You cannot answer.</Notice>
      ) : (
        <Composer conversation={conversation} onTried={reload} more={<Next current={id} />} />
      )}
    </Panel>
  );
}

export default function ConversationPage(): ReactNode {
  const id = Number(useRoute()?.params.id);
  const answer = useAnswer('GET /api/admin/sites/{site}/inbox/{id}', { params: onSite({ id }) });
  const loaded = useLastAnswer(answer, id);
  return (
    <OfficePage
      title={loaded.data?.state.member ?? 'Conversation'}
      lead="Opening a conversation is recorded in the audit log."
      back={{ to: pathTo('admin-inbox'), label: 'Inbox' }}
    >
      <Loaded answer={loaded}>
        {(conversation) => (
          <Sides key={id}>
            <Thread conversation={conversation} reload={answer.reload} />
            <Character {...conversation.profile} />
          </Sides>
        )}
      </Loaded>
    </OfficePage>
  );
}
