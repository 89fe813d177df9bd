import { api } from '@kindling/shared/http';
import { useLocation, useNavigate } from '@kindling/shared/router';
import { session } from '@kindling/shared/session';
import { observer } from 'mobx-react-lite';
import { useEffect, useEffectEvent, useRef } from 'react';

const DELAY_PARAMETER = 't';
const LIKES_RELOAD_MS = 500;

/** Five digits at most, because a timer that is too long for the browser fires at once. */
const SECONDS = /^\d{1,5}(\.\d+)?$/;

async function openNewLike(): Promise<void> {
  const { likes, user } = session;
  const { login } = user;
  const profile = await api('GET /api/auto-like.php');
  if (!profile || user.login !== login) return;
  session.modals.open({ parcel: 'new-like', props: { profile } });
  // A reload that fails is made up for by the next poll.
  setTimeout(() => void likes.refresh().catch(() => undefined), LIKES_RELOAD_MS);
}

/** Opens the new-like pop-up `?t=` seconds after a member arrives, also if they have moved on by then. */
export const NewLike = observer(function NewLike(): null {
  const navigate = useNavigate();
  const { pathname, search, hash } = useLocation();
  const query = new URLSearchParams(search);
  const { id } = session.user;
  const seconds = id === undefined ? null : query.get(DELAY_PARAMETER);
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);

  const removeParameter = useEffectEvent(() => {
    if (!query.has(DELAY_PARAMETER)) return;
    query.delete(DELAY_PARAMETER);
    void navigate({ pathname, search: query.toString(), hash }, { replace: true });
  });

  useEffect(() => () => clearTimeout(timer.current), [id]);
  useEffect(() => {
    if (seconds === null) return;
    const isDelay = SECONDS.test(seconds);
    clearTimeout(timer.current);
    timer.current = setTimeout(
      () => {
        removeParameter();
        // The member did not ask for it, so a failure is nothing to tell them.
        if (isDelay) openNewLike().catch(() => undefined);
      },
      isDelay ? Number(seconds) * 1000 : 0,
    );
  }, [id, seconds]);
  return null;
});
