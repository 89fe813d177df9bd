import { color, radius, shadow, size } from '@kindling/shared/theme';
import { Dialog, Heading } from '@kindling/shared/ui';
import { useEffect, useRef, useState, type FocusEvent, type KeyboardEvent, type ReactNode } from 'react';
import { styled } from 'styled-components';

const Anchor = styled.div`
  position: relative;
  flex: none;

  > button {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 4px;
    min-width: ${size.target};
    height: ${size.target};
    border-radius: ${radius.pill};
  }
`;

const Items = styled.div`
  display: grid;
  margin: 12px -12px 0;

  > * {
    display: flex;
    align-items: center;
    gap: 12px;
    min-height: ${size.control};
    padding: 0 12px;
    border-radius: ${radius.field};
    font-weight: 600;
    text-decoration: none;

    &:hover {
      background: ${color.sunken};
    }
  }
`;

const Dropdown = styled(Items)`
  position: absolute;
  top: 100%;
  right: 0;
  width: max-content;
  min-width: 220px;
  margin: 8px 0 0;
  padding: 8px;
  border-radius: ${radius.card};
  background: ${color.surface};
  box-shadow: ${shadow.floating};
`;

interface MenuProps {
  label: string;
  /** What the button shows. */
  face: ReactNode;
  wide: boolean;
  /** Links and buttons; pressing one closes the menu. */
  children: ReactNode;
}

/** A dropdown on a wide screen and a sheet on a phone. */
export function Menu({ label, face, wide, children }: MenuProps): ReactNode {
  const [open, setOpen] = useState(false);
  const anchor = useRef<HTMLDivElement>(null);
  const close = (): void => setOpen(false);

  useEffect(() => {
    function closeOutside({ target }: PointerEvent): void {
      if (!anchor.current?.contains(target as Node)) setOpen(false);
    }
    document.addEventListener('pointerdown', closeOutside);
    return () => document.removeEventListener('pointerdown', closeOutside);
  }, []);

  function closeOnLeaving({ currentTarget, relatedTarget }: FocusEvent): void {
    if (relatedTarget && !currentTarget.contains(relatedTarget)) close();
  }

  function closeOnEscape({ key, currentTarget }: KeyboardEvent): void {
    if (key !== 'Escape') return;
    close();
    currentTarget.querySelector('button')?.focus();
  }

  return (
    <Anchor ref={anchor} onBlur={closeOnLeaving} onKeyDown={closeOnEscape}>
      <button type="button" aria-label={label} aria-expanded={open} onClick={() => setOpen(!open)}>
        {face}
      </button>
      {open && wide && <Dropdown onClick={close}>{children}</Dropdown>}
      {open && !wide && (
        <Dialog label={label} onClose={close}>
          <Heading>{label}</Heading>
          <Items onClick={close}>{children}</Items>
        </Dialog>
      )}
    </Anchor>
  );
}
