import { SIGN_UP_OPEN } from '@kindling/shared/frame';
import { useLocation } from '@kindling/shared/router';
import { session, tabStorage, type SignUpHandover } from '@kindling/shared/session';
import { observer } from 'mobx-react-lite';
import { useEffect, useState, type ReactNode } from 'react';
import { SignupFlow } from './signup-flow';
import { SignupStore } from './signup-store';

export default observer(function SignupParcel(handover: SignUpHandover): ReactNode {
  const { pathname, search } = useLocation();
  const [store] = useState(
    () => new SignupStore({ handover, invite: new URLSearchParams(search).get('invite') }),
  );
  const isUnderWay = store.step !== 'complete';

  useEffect(() => {
    if (!isUnderWay) return undefined;
    tabStorage.write(SIGN_UP_OPEN, pathname);
    return () => void tabStorage.write(SIGN_UP_OPEN, undefined);
  }, [isUnderWay, pathname]);

  return <SignupFlow store={store} onLeave={() => session.modals.close()} />;
});
