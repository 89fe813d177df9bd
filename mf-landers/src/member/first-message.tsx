import type { PublicProfile } from '@kindling/shared/contract';
import { useT } from '@kindling/shared/i18n';
import { FictionalNotice } from '@kindling/shared/profiles';
import { pathTo, useNavigate } from '@kindling/shared/router';
import { chatDraftName, chatStorageKey } from '@kindling/shared/rules';
import { session, tabStorage } from '@kindling/shared/session';
import { color, fontSize, radius } from '@kindling/shared/theme';
import { Icon } from '@kindling/shared/ui';
import { ArrowRight } from 'lucide';
import { useId, type ReactNode, type SyntheticEvent } from 'react';
import { styled } from 'styled-components';
import { ChoiceForm, SubmitAction } from '../lander/choice-form';
import { useLanding } from '../lander/context';
import { MainAction } from '../lander/main-action';
import { useFeatured } from './featured';

const Fields = styled.div`
  display: grid;
  grid-template-columns: 100%;
  gap: 12px;
`;

const Message = styled.div`
  display: grid;
  gap: 6px;

  label {
    font-weight: 700;
    overflow-wrap: anywhere;
  }

  textarea {
    width: 100%;
    padding: 12px 16px;
    border: 1.5px solid ${color.ink};
    border-radius: ${radius.field};
    background: #fff;
    color: ${color.ink};
    color-scheme: light;
    font: inherit;
    resize: none;
  }

  textarea::placeholder {
    color: color-mix(in srgb, ${color.ink} 70%, #fff);
  }

  p {
    color: ${color.muted};
    font-size: ${fontSize.small};
  }
`;

function MessageField({ to }: { to: PublicProfile }): ReactNode {
  const t = useT();
  const id = useId();
  const { message_credits: cost, signup_credits: free } = session.site.settings;
  const getsCredits = !session.user.current && free > 0;
  return (
    <Message>
      <input type="hidden" name="to" value={to.id} />
      <label htmlFor={id}>{t('landers.member.message', { name: to.name })}</label>
      <textarea
        id={id}
        name="message"
        rows={2}
        dir="auto"
        placeholder={t('landers.member.placeholder')}
        aria-describedby={`${id}-cost`}
      />
      <p id={`${id}-cost`}>
        {t('landers.member.cost', { cost })} {getsCredits && t('landers.member.free', { free })}
      </p>
    </Message>
  );
}

/** A member sends from the chat, under its rules. */
function ChatForm({ to, children }: { to: PublicProfile; children: ReactNode }): ReactNode {
  const navigate = useNavigate();
  const chat = pathTo('members-id-chat', { id: to.id });
  function submit(event: SyntheticEvent<HTMLFormElement>): void {
    event.preventDefault();
    const text = (new FormData(event.currentTarget).get('message') as string).trim();
    const member = session.user.current?.profile.id;
    if (text && member) tabStorage.write(chatStorageKey(member, chatDraftName(to.id)), text);
    void navigate(chat);
  }
  return (
    <form action={chat} onSubmit={submit}>
      {children}
    </form>
  );
}

interface FirstMessageProps {
  action: string;
  className?: string;
  /** Further fields of the hand-over. */
  children?: ReactNode;
}

/** No message is asked for where it would be lost: with no one to write to, or a target other than sign-up. */
export function FirstMessage({ action, className, children }: FirstMessageProps): ReactNode {
  const { target } = useLanding().lander;
  const to = useFeatured();
  const notice = to?.fictional && <FictionalNotice name={to.name} />;
  if (!to || target !== 'signup') {
    return (
      <Fields className={className}>
        {notice}
        <MainAction>{action}</MainAction>
      </Fields>
    );
  }
  const fields = (
    <Fields className={className}>
      {notice}
      {children}
      <MessageField to={to} />
      <SubmitAction>
        {action}
        <Icon icon={ArrowRight} size={20} />
      </SubmitAction>
    </Fields>
  );
  return session.user.current ? <ChatForm to={to}>{fields}</ChatForm> : <ChoiceForm>{fields}</ChoiceForm>;
}
