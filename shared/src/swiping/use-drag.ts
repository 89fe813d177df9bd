import type { SwipeChoice } from '../contract';
import { useRef, useState, type DOMAttributes, type PointerEvent } from 'react';

/** A card that is let go this far to a side is played. In pixels. */
export const THROW_DISTANCE = 100;
/** A quick flick needs less. The speed is in pixels per millisecond. */
const FLICK = { distance: 40, speed: 0.5 };

interface Offset {
  x: number;
  y: number;
}

interface Drag {
  /** Undefined while the card is not held. */
  offset: Offset | undefined;
  handlers: DOMAttributes<HTMLElement>;
}

export function useDrag(onThrow: (choice: SwipeChoice) => void): Drag {
  const [offset, setOffset] = useState<Offset>();
  const grip = useRef<Offset & { pointer: number; time: number }>(undefined);

  function movement(event: PointerEvent): (Offset & { duration: number }) | undefined {
    const start = grip.current;
    if (start?.pointer !== event.pointerId) return undefined;
    return { x: event.clientX - start.x, y: event.clientY - start.y, duration: event.timeStamp - start.time };
  }

  function letGo(event: PointerEvent): void {
    if (!movement(event)) return;
    grip.current = undefined;
    setOffset(undefined);
  }

  const handlers: Drag['handlers'] = {
    onPointerDown(event) {
      if (grip.current || event.button !== 0) return;
      event.currentTarget.setPointerCapture(event.pointerId);
      grip.current = { pointer: event.pointerId, x: event.clientX, y: event.clientY, time: event.timeStamp };
    },
    onPointerMove(event) {
      const moved = movement(event);
      if (moved) setOffset(moved);
    },
    onPointerUp(event) {
      const moved = movement(event);
      if (!moved) return;
      letGo(event);
      const distance = Math.abs(moved.x);
      const flicked = distance >= FLICK.distance && distance / moved.duration >= FLICK.speed;
      if (distance >= THROW_DISTANCE || flicked) onThrow(moved.x > 0 ? 'like' : 'pass');
    },
    onPointerCancel: letGo,
  };
  return { offset, handlers };
}
