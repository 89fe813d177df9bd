import { Button, Dialog, Heading, Stack, type ButtonProps } from '@kindling/shared/ui';
import { useState, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { OfficeForm } from './fields';
import { useForm, type Submission } from './use-form';

const Title = styled(Heading)`
  padding-right: 40px;
  overflow-wrap: anywhere;
`;

/** A dialog may open from a table's cell, whose way of setting text it must not take over. */
const Content = styled(Stack)`
  font-size: 1rem;
  text-align: left;
  white-space: normal;
`;

interface OfficeDialogProps {
  title: string;
  onClose: () => void;
  children: ReactNode;
}

/** A stray click beside it does not close it, so nothing that was typed is lost. */
export function OfficeDialog({ title, onClose, children }: OfficeDialogProps): ReactNode {
  return (
    <Dialog label={title} onClose={onClose} persistent>
      <Content>
        <Title>{title}</Title>
        {children}
      </Content>
    </Dialog>
  );
}

interface FormDialogProps extends OfficeDialogProps {
  form: Submission;
  action: string;
}

export function FormDialog({ title, onClose, ...form }: FormDialogProps): ReactNode {
  const cancel = (
    <Button variant="plain" compact onClick={onClose}>
      Cancel
    </Button>
  );
  return (
    <OfficeDialog title={title} onClose={onClose}>
      <OfficeForm {...form} more={cancel} />
    </OfficeDialog>
  );
}

interface DialogButtonProps extends Pick<ButtonProps, 'variant' | 'disabled'> {
  label: string;
  children: (close: () => void) => ReactNode;
}

/** A button, and the dialog that it opens. */
export function DialogButton({ label, variant = 'quiet', disabled, children }: DialogButtonProps): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button compact variant={variant} disabled={disabled} onClick={() => setOpen(true)}>
        {label}
      </Button>
      {open && children(() => setOpen(false))}
    </>
  );
}

interface ConfirmProps {
  label: string;
  question: string;
  /** What will happen. */
  children: ReactNode;
  onConfirm: () => Promise<unknown>;
}

function Confirmation({
  label,
  question,
  children,
  onConfirm,
  onClose,
}: ConfirmProps & { onClose: () => void }): ReactNode {
  const form = useForm({}, () => onConfirm().then(onClose));
  return (
    <FormDialog title={question} form={form} action={label} onClose={onClose}>
      <div>{children}</div>
    </FormDialog>
  );
}

/** For whatever cannot simply be undone: it asks first, and shows a refusal in its dialog. */
export function ConfirmButton({
  variant,
  disabled,
  ...confirm
}: ConfirmProps & Omit<DialogButtonProps, 'children'>): ReactNode {
  return (
    <DialogButton label={confirm.label} variant={variant} disabled={disabled}>
      {(close) => <Confirmation {...confirm} onClose={close} />}
    </DialogButton>
  );
}
