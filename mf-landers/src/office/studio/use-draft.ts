import type { EditedLander, LanderContent } from '@kindling/shared/contract';
import { api, ApiError } from '@kindling/shared/http';
import { onSite } from '@kindling/shared/office';
import { useEffect, useState } from 'react';

export interface Draft {
  /** As the server has it. */
  lander: EditedLander;
  /** As it is being typed. */
  content: LanderContent;
  unsaved: boolean;
  /** Why the last save was refused. */
  refusal: ApiError | undefined;
  change: (changes: Partial<LanderContent>) => void;
  /** Saves whatever is unsaved, and gives the lander to act on. */
  save: () => Promise<EditedLander>;
  /** Takes the server's answer to an act, and keeps what is being typed. */
  show: (lander: EditedLander) => void;
  /** Takes it in place of what is being typed. */
  replace: (lander: EditedLander) => void;
}

/** Typing that was left by a link within the back office, with the version that it began from. */
const leftUnsaved = new Map<number, { version: number; typed: LanderContent }>();

export function useDraft(opened: EditedLander): Draft {
  const left = leftUnsaved.get(opened.id);
  const [lander, show] = useState({ ...opened, version: left?.version ?? opened.version });
  const [typed, setTyped] = useState(left?.typed);
  const [refusal, setRefusal] = useState<ApiError>();
  const { id, version } = lander;

  useEffect(() => {
    if (!typed) {
      leftUnsaved.delete(id);
      return;
    }
    leftUnsaved.set(id, { version, typed });
    const ask = (event: Event): void => event.preventDefault();
    addEventListener('beforeunload', ask);
    return () => removeEventListener('beforeunload', ask);
  }, [id, version, typed]);

  async function save(): Promise<EditedLander> {
    if (!typed) return lander;
    setRefusal(undefined);
    try {
      const saved = await api('PUT /api/admin/sites/{site}/landers/{id}', {
        params: onSite({ id }),
        body: { version, content: typed },
      });
      show(saved);
      setTyped((latest) => (latest === typed ? undefined : latest));
      return saved;
    } catch (error) {
      setRefusal(ApiError.from(error));
      throw error;
    }
  }

  return {
    lander,
    content: typed ?? lander.draft,
    unsaved: typed !== undefined,
    refusal,
    change: (changes) => setTyped((latest) => ({ ...(latest ?? lander.draft), ...changes })),
    save,
    show,
    replace(next) {
      show(next);
      setTyped(undefined);
      setRefusal(undefined);
    },
  };
}
