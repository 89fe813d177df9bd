import { useT } from '@kindling/shared/i18n';
import { lazy, Waiting } from '@kindling/shared/remote';
import { Button, Loading } from '@kindling/shared/ui';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { CompleteStep } from './complete-step';
import { InviteGate } from './invite-gate';
import { PushStep } from './push-step';
import { SignupForm } from './signup-form';
import type { SignupStore } from './signup-store';
import { StepFrame } from './step-frame';

const editors = () => import('../profile/signup-steps');

const OPTIONAL_STEPS = {
  push: PushStep,
  photo: lazy(async () => ({ default: (await editors()).PhotoStep })),
  about: lazy(async () => ({ default: (await editors()).AboutStep })),
  personal: lazy(async () => ({ default: (await editors()).PersonalStep })),
};

export interface FlowProps {
  store: SignupStore;
  asPage?: boolean;
  /** Called when a link leads out of the flow. */
  onLeave?: () => void;
}

export const SignupFlow = observer(function SignupFlow(props: FlowProps): ReactNode {
  const t = useT();
  const { store, asPage } = props;
  const { step, steps } = store;
  if (step === 'complete') return <CompleteStep {...props} />;

  const frame = { number: steps.indexOf(step) + 1, total: steps.length, asPage };
  if (step === 'account') {
    if (!store.isAdmitted) return <InviteGate {...props} />;
    return (
      <StepFrame {...frame} title={t(store.lead ? 'account.signup.finish' : 'account.signup.heading')}>
        <SignupForm store={store} />
      </StepFrame>
    );
  }

  const Fields = OPTIONAL_STEPS[step];
  return (
    <StepFrame {...frame} title={t(`account.signup.step.${step}`)}>
      <Waiting fallback={<Loading />}>
        <Fields onDone={() => store.leave(step)} />
      </Waiting>
      <Button variant="plain" compact onClick={() => store.leave(step)}>
        {t('account.signup.skip')}
      </Button>
    </StepFrame>
  );
});
