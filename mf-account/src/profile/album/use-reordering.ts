import { useEffect, useState, type KeyboardEvent, type PointerEvent } from 'react';
import type { AlbumStore } from './album-store';

export interface Reordering {
  /** The id of the photo that is being dragged. */
  dragged: number | undefined;
  /** Where the photo that moved last is now. */
  position: number | undefined;
  grab: (id: number, event: PointerEvent) => void;
  steer: (id: number, event: KeyboardEvent) => void;
  makeMain: (id: number) => void;
}

/** A drag rearranges the tiles as it passes them, and is saved when it ends. A key is saved at once. */
export function useReordering(album: AlbumStore): Reordering {
  const [dragged, setDragged] = useState<number>();
  const [moved, setMoved] = useState<number>();

  useEffect(() => {
    if (dragged === undefined) return;
    const dragging = new AbortController();
    const { signal } = dragging;
    const start = album.positionOf(dragged);

    // The window listens, because a tile that changes places loses its hold on the pointer.
    window.addEventListener(
      'pointermove',
      ({ clientX, clientY }) => {
        const tile = document.elementFromPoint(clientX, clientY)?.closest<HTMLElement>('[data-position]');
        if (tile) album.move(dragged, Number(tile.dataset.position));
      },
      { signal },
    );
    for (const type of ['pointerup', 'pointercancel']) {
      window.addEventListener(type, () => setDragged(undefined), { signal });
    }
    return () => {
      dragging.abort();
      if (album.positionOf(dragged) !== start) album.saveOrder();
    };
  }, [album, dragged]);

  function moveTo(id: number, position: number): void {
    if (album.move(id, position)) album.saveOrder();
    setMoved(id);
  }

  return {
    dragged,
    position: moved === undefined || album.positionOf(moved) < 0 ? undefined : album.positionOf(moved),
    grab(id, { button }) {
      if (button === 0) setDragged(id);
    },
    steer(id, event) {
      const at = album.positionOf(id);
      const targets: Partial<Record<string, number>> = {
        ArrowLeft: at - 1,
        ArrowUp: at - 1,
        ArrowRight: at + 1,
        ArrowDown: at + 1,
        Home: 0,
        End: (album.photos?.length ?? 0) - 1,
      };
      const target = targets[event.key];
      if (target === undefined) return;
      event.preventDefault();
      moveTo(id, target);
    },
    makeMain: (id) => moveTo(id, 0),
  };
}
