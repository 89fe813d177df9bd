import { useEffect, useEffectEvent, useState } from 'react';

/**
 * Takes files that are dropped anywhere on the page, since a browser leaves the page for one that misses.
 * Gives whether files are being held over it.
 */
export function useFileDrop(onDrop: (files: File[]) => void): boolean {
  const [dropping, setDropping] = useState(false);

  const follow = useEffectEvent((event: DragEvent) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    setDropping(event.type === 'dragover');
    if (event.type === 'drop') onDrop([...event.dataTransfer.files]);
  });

  useEffect(() => {
    const listening = new AbortController();
    for (const type of ['dragover', 'dragleave', 'drop'] as const) {
      window.addEventListener(type, (event) => follow(event), { signal: listening.signal });
    }
    return () => listening.abort();
  }, []);
  return dropping;
}
