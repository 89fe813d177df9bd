import type { Answer } from '@kindling/shared/http';
import { useState } from 'react';

/** Keeps what was loaded for `id` on screen when loading it again fails, and with it whatever was typed. */
export function useLastAnswer<T>(answer: Answer<T>, id: number): Answer<T> {
  const [last, setLast] = useState<{ id: number; data: T }>();
  if (answer.data !== undefined && answer.data !== last?.data) setLast({ id, data: answer.data });
  return answer.data === undefined && last?.id === id
    ? { ...answer, data: last.data, error: undefined }
    : answer;
}
