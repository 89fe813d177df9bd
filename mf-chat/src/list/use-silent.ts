import type { ProfileSummary } from '@kindling/shared/contract';
import { api } from '@kindling/shared/http';
import { session } from '@kindling/shared/session';
import { useEffect, useState } from 'react';

/** Those of some members who are not in the chat list. For a list that goes on, the server is asked. */
export function useSilent<Member extends ProfileSummary>(members: Member[]): Member[] {
  const { list = [], next } = session.chats;
  const unlisted = members.filter(({ id }) => !list.some(({ profile }) => profile.id === id));
  const among = next ? unlisted.map(({ id }) => id).join() : '';
  const [partners, setPartners] = useState<number[]>();

  useEffect(() => {
    if (!among) return undefined;
    const asking = new AbortController();
    api('GET /api/chat-partners', { query: { among } }, { signal: asking.signal }).then(
      (answer) => setPartners(answer.partners),
      () => undefined,
    );
    return () => asking.abort();
  }, [among]);

  return among ? unlisted.filter(({ id }) => partners && !partners.includes(id)) : unlisted;
}
