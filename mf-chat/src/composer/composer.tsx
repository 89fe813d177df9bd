import type { ProfileSummary } from '@kindling/shared/contract';
import { RichText, useT } from '@kindling/shared/i18n';
import { pathTo, useLocation } from '@kindling/shared/router';
import { session } from '@kindling/shared/session';
import { color, fontSize, from } from '@kindling/shared/theme';
import { ButtonLink, Notice, TextLink } from '@kindling/shared/ui';
import { observer } from 'mobx-react-lite';
import { useId, useState, type ReactNode, type SyntheticEvent } from 'react';
import { styled } from 'styled-components';
import type { Conversation } from '../stores/conversations';
import { ComposerNotes } from './composer-notes';
import { FictionalDialog } from './fictional-dialog';
import { MessageField } from './message-field';
import { SendButton } from './send-button';

const Form = styled.form`
  display: grid;
  grid-template: 'notes notes' 'field field' '. .' 10px 'balance send' / minmax(0, 1fr) auto;
  column-gap: 12px;

  ${from.md} {
    grid-template: 'notes notes' 'field send' 'balance balance' / minmax(0, 1fr) auto;
    column-gap: 16px;
  }
`;

const Balance = styled.div`
  display: flex;
  flex-wrap: wrap;
  grid-area: balance;
  align-content: center;
  gap: 0 8px;
  padding-left: 8px;
  color: ${color.muted};
  font-size: ${fontSize.caption};

  /* A full-size target that takes the room of one line. */
  a {
    margin-block: -13px;
  }

  ${from.md} {
    justify-content: flex-end;
    margin-top: 12px;
  }
`;

interface ComposerProps {
  conversation: Conversation;
  profile: ProfileSummary;
}

export const Composer = observer(function Composer({ conversation, profile }: ComposerProps): ReactNode {
  const t = useT();
  const notes = useId();
  const creditsPath = pathTo('credits', {}, { next: useLocation().pathname });
  const [halted, setHalted] = useState<'credits' | 'fictional'>();
  const { draft, outbox } = conversation;
  const { credits = 0, fictional_confirmed } = session.user.current ?? {};
  const cost = session.site.settings.message_credits;
  const affordable = credits >= cost;
  const lacksCredits = !affordable && (halted === 'credits' || draft.refusal?.code === 'not_enough_credits');

  function send(): void {
    setHalted(undefined);
    outbox.sendDraft();
  }

  function submit(event?: SyntheticEvent): void {
    event?.preventDefault();
    if (!draft.isSendable) return;
    if (!affordable) setHalted('credits');
    else if (profile.fictional && !fictional_confirmed) setHalted('fictional');
    else send();
  }

  return (
    <>
      <Form onSubmit={submit}>
        <ComposerNotes id={notes} conversation={conversation} name={profile.name}>
          {lacksCredits && (
            <Notice
              tone="error"
              action={
                <ButtonLink compact to={creditsPath}>
                  {t('chat.composer.buy_credits')}
                </ButtonLink>
              }
            >
              {t('chat.composer.no_credits')}
            </Notice>
          )}
        </ComposerNotes>
        <MessageField draft={draft} name={profile.name} describedBy={notes} onEnter={submit} />
        <SendButton cost={cost} />
        <Balance>
          <p>
            <RichText id="chat.composer.balance" values={{ credits }} />
          </p>
          <TextLink $alone to={creditsPath}>
            {t('chat.composer.add_credits')}
          </TextLink>
        </Balance>
      </Form>
      {halted === 'fictional' && (
        <FictionalDialog profile={profile} onConfirmed={send} onClose={() => setHalted(undefined)} />
      )}
    </>
  );
});
