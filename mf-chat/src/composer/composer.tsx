import type { ProfileSummary } from '@kindling/shared/contract';
import { RichText, useT } from '@kindling/shared/i18n';
import { pathTo, useLocation } from '@kindling/shared/router';
import { session } from '@kindling/shared/session';
import { color, fontSize, from } from '@kindling/shared/theme';
import { TextLink } from '@kindling/shared/ui';
import { observer } from 'mobx-react-lite';
import { useId, useState, type ReactNode } from 'react';
import { styled } from 'styled-components';
import type { Conversation } from '../stores/conversations';
import type { Chosen } from '../stores/outgoing';
import { typing } from '../stores/typing';
import { ComposerNotes } from './composer-notes';
import { FictionalDialog } from './fictional-dialog';
import { MessageField } from './message-field';
import { NoCredits } from './no-credits';
import { SendButton } from './send-button';
import { Tools } from './tools';

const Grid = styled.div`
  display: grid;
  grid-template:
    'notes notes' 'emoji emoji' 'field field' '. .' 8px 'tools send' 'balance balance' / minmax(0, 1fr)
    auto;
  column-gap: 12px;

  ${from.md} {
    grid-template:
      'notes notes notes' 'emoji emoji emoji' 'tools field send' 'balance balance balance' / auto minmax(
        0,
        1fr
      )
      auto;
  }
`;

const Balance = styled.div`
  display: flex;
  flex-wrap: wrap;
  grid-area: balance;
  align-content: center;
  gap: 0 8px;
  justify-content: flex-end;
  margin-top: 12px;
  color: ${color.muted};
  font-size: ${fontSize.caption};

  /* A full-size target that takes the room of one line. */
  a {
    margin-block: -13px;
  }
`;

interface ComposerProps {
  conversation: Conversation;
  profile: ProfileSummary;
}

export const Composer = observer(function Composer({ conversation, profile }: ComposerProps): ReactNode {
  const t = useT();
  const notes = useId();
  const next = useLocation().pathname;
  const [triedTooPoor, setTriedTooPoor] = useState(false);
  const [unconfirmed, setUnconfirmed] = useState<Chosen | 'draft'>();
  const { thread, draft, outbox } = conversation;
  const { credits = 0, fictional_confirmed } = session.user.current ?? {};
  const cost = session.site.settings.message_credits;
  const affordable = credits >= cost;
  const refusal = draft.refusal?.code === 'not_enough_credits' ? draft.refusal : undefined;
  const textIsStuck = !affordable && draft.text && (triedTooPoor || refusal);
  const shortage = textIsStuck ? t('chat.composer.no_credits') : refusal?.message;

  function send(what: Chosen | 'draft'): void {
    setUnconfirmed(undefined);
    if (what === 'draft') outbox.sendDraft();
    else outbox.sendAttachment(what);
  }

  function offer(what: Chosen | 'draft'): void {
    if (profile.fictional && !fictional_confirmed) setUnconfirmed(what);
    else send(what);
  }

  function submit(): void {
    if (!draft.isSendable) return;
    setTriedTooPoor(!affordable);
    if (affordable) offer('draft');
  }

  function write(text: string): void {
    draft.write(text);
    if (text.trim() && thread.latest) typing().tell(profile.id);
  }

  return (
    <Grid>
      <ComposerNotes id={notes} conversation={conversation} name={profile.name}>
        {shortage && <NoCredits next={next}>{shortage}</NoCredits>}
      </ComposerNotes>
      <Tools profile={profile} onSend={offer} />
      <MessageField draft={draft} name={profile.name} describedBy={notes} onWrite={write} onEnter={submit} />
      <SendButton cost={cost} onClick={submit} />
      <Balance>
        <p>
          <RichText id="chat.composer.balance" values={{ credits }} />
        </p>
        <TextLink $alone to={pathTo('credits', {}, { next })}>
          {t('chat.composer.add_credits')}
        </TextLink>
      </Balance>
      {unconfirmed && (
        <FictionalDialog
          profile={profile}
          onConfirmed={() => send(unconfirmed)}
          onClose={() => setUnconfirmed(undefined)}
        />
      )}
    </Grid>
  );
});
