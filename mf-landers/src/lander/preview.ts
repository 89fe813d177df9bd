import type { ShownLander } from '@kindling/shared/contract';
import type { Language } from '@kindling/shared/rules';
import { session } from '@kindling/shared/session';
import { useEffect, useState } from 'react';

/** What the framed page says when it is ready for content. */
export const PREVIEW_READY = 'lander-preview-ready';

export interface PreviewMessage {
  previewed: ShownLander;
  language: Language;
}

/** In the studio's frame, the unsaved lander that the editor around it sends. */
export function usePreviewed(inStudio: boolean): ShownLander | undefined {
  const [lander, setLander] = useState<ShownLander>();
  useEffect(() => {
    if (!inStudio) return;
    function receive({ origin, source, data }: MessageEvent<Partial<PreviewMessage> | null>): void {
      if (origin !== location.origin || source !== parent || !data?.previewed || !data.language) return;
      setLander(data.previewed);
      session.language.show(data.language).catch((error: unknown) => session.toasts.error(error));
    }
    addEventListener('message', receive);
    parent.postMessage(PREVIEW_READY, location.origin);
    return () => removeEventListener('message', receive);
  }, [inStudio]);
  return lander;
}
