import { pathTo, useLocation, useNavigate } from '@kindling/shared/router';
import { session } from '@kindling/shared/session';
import { useEffect, useRef } from 'react';
import { filtersIn } from './filters';

/** A visitor who searched among everyone, and then joins, has just said whom they look for. */
export function useJoining(): void {
  const navigate = useNavigate();
  const { search } = useLocation();
  const sought = session.user.current?.profile.looking_for;
  const wasVisitor = useRef(!sought);

  useEffect(() => {
    const hasJoined = wasVisitor.current && sought !== undefined;
    wasVisitor.current = !sought;
    const filters = filtersIn(search);
    // With no filter in the address, the server goes by the profile anyway.
    if (!hasJoined || !Object.values(filters).some(Boolean)) return;
    if ((filters.gender ?? 'everyone') === 'everyone') {
      void navigate(pathTo('members', {}, { ...filters, gender: sought }), { replace: true });
    }
  }, [navigate, search, sought]);
}
