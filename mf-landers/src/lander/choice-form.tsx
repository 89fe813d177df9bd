import { readHandover } from '@kindling/shared/frame';
import { PRERENDERED_ELEMENT_ID } from '@kindling/shared/manifest';
import type { ReactNode, SyntheticEvent } from 'react';
import { styled } from 'styled-components';
import { actionLook, useWayOn } from './main-action';

type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

function controlsIn(area: Element | null): Control[] {
  return [...(area?.querySelectorAll<Control>('form [name]') ?? [])];
}

/** What the visitor entered on the server's page, before scripts arrived, is not lost with it. */
function takeOverEntries(form: HTMLFormElement | null): void {
  const earlier = controlsIn(document.getElementById(PRERENDERED_ELEMENT_ID));
  for (const control of controlsIn(form)) {
    const namesakes = earlier.filter(({ name }) => name === control.name);
    if (namesakes.length === 0) continue;
    if (control instanceof HTMLInputElement && ['checkbox', 'radio'].includes(control.type)) {
      control.checked = namesakes.some((one) => one.value === control.value && one.matches(':checked'));
    } else control.value = namesakes[0]?.value ?? '';
  }
}

/** A form that works without scripts. Its uncontrolled fields are named after those of a `SignUpHandover`. */
export function ChoiceForm({ className, children }: { className?: string; children: ReactNode }): ReactNode {
  const { addressFor, proceed } = useWayOn();
  function submit(event: SyntheticEvent<HTMLFormElement, SubmitEvent>): void {
    event.preventDefault();
    const entries = [...new FormData(event.currentTarget, event.nativeEvent.submitter)] as [string, string][];
    proceed(readHandover(new URLSearchParams(entries)));
  }
  return (
    <form ref={takeOverEntries} className={className} action={addressFor()} onSubmit={submit}>
      {children}
    </form>
  );
}

export const SubmitAction = styled.button<{ $outline?: boolean }>`
  ${actionLook}
`;
