import { setTimeout as pause } from 'node:timers/promises';

/** Only what will never happen should meet this limit, however busy the machine is. */
const LIMIT_SECONDS = 120;

/** Asks until the answer is truthy. An error counts as not yet, and is told if time runs out. */
export async function until<T>(
  what: string,
  ask: () => T | Promise<T>,
  seconds = LIMIT_SECONDS,
): Promise<NonNullable<T>> {
  const deadline = Date.now() + seconds * 1000;
  for (;;) {
    let cause: unknown;
    try {
      const answer = await ask();
      if (answer) return answer;
    } catch (error) {
      cause = error;
    }
    if (Date.now() > deadline) throw new Error(`Waited ${seconds} seconds in vain until ${what}.`, { cause });
    await pause(100);
  }
}
