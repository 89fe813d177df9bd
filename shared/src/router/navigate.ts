import { useEffect } from 'react';
import { useLocation, useNavigate } from 'react-router';

/**
 * Goes to another address when it is rendered, unless the visitor has left meanwhile. A root hears of a new address
 * a moment after the browser has it, and a late redirect would pull the visitor back.
 */
export function Navigate({ to, replace }: { to: string; replace?: boolean }): null {
  const navigate = useNavigate();
  const { pathname } = useLocation();
  useEffect(() => {
    if (pathname === location.pathname) void navigate(to, { replace });
  }, [navigate, pathname, to, replace]);
  return null;
}
