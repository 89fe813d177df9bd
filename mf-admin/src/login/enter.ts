import { OFFICE_PATH, sameSitePath } from '@kindling/shared/manifest';

/** Loads a whole page, since only a document says who is logged in. It never settles, so the form stays busy. */
export function enter(next?: string | null): Promise<never> {
  location.replace(sameSitePath(next) ?? OFFICE_PATH);
  return new Promise(() => undefined);
}
