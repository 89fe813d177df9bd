import { color, from, layer, onPage, radius, shadow, size } from '@kindling/shared/theme';
import { useEffect, useRef, useState, type FocusEvent, type KeyboardEvent, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { Dialog } from './dialog';
import { Heading } from './layout';
import { useMedia } from './use-media';

const Anchor = styled.div`
  position: relative;
  flex: none;

  > :first-child {
    text-decoration: none;
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 4px;
    min-width: ${size.target};
    height: ${size.target};
    border-radius: ${radius.pill};
  }
`;

/** Lays links and buttons out as the rows of a menu. */
export const MenuItems = styled.div<{ $columns?: number | undefined }>`
  display: grid;
  grid-template-columns: repeat(${({ $columns = 1 }) => $columns}, 1fr);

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

const SheetItems = styled(MenuItems)`
  margin: 12px -12px 0;
`;

const Dropdown = styled(MenuItems)`
  ${onPage}
  position: absolute;
  z-index: ${layer.bar};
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
  /** The sheet's heading, if it is not the label. */
  title?: string;
  columns?: number;
  /** Where the button leads on a server-rendered page, before scripts arrive. */
  href?: string;
  /** Links and buttons; pressing one closes the menu. */
  children: ReactNode;
}

/** A dropdown on a wide screen and a sheet on a phone. */
export function Menu({ label, face, title = label, columns, href, children }: MenuProps): ReactNode {
  const wide = useMedia(from.md);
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

  if (href !== undefined && typeof document === 'undefined') {
    return (
      <Anchor>
        <a href={href} aria-label={label}>
          {face}
        </a>
      </Anchor>
    );
  }
  return (
    <Anchor ref={anchor} onBlur={closeOnLeaving} onKeyDown={closeOnEscape}>
      <button type="button" aria-label={label} aria-expanded={open} onClick={() => setOpen(!open)}>
        {face}
      </button>
      {open && wide && (
        <Dropdown $columns={columns} onClick={close}>
          {children}
        </Dropdown>
      )}
      {open && !wide && (
        <Dialog label={title} onClose={close}>
          <Heading>{title}</Heading>
          <SheetItems $columns={columns} onClick={close}>
            {children}
          </SheetItems>
        </Dialog>
      )}
    </Anchor>
  );
}
