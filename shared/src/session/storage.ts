/** The browser's storage, which may be blocked, full, or hold anything. None of that is an error here. */
export interface SafeStorage {
  /** Undefined if nothing is stored, or if it is not JSON. Check its shape before you use it. */
  read(key: string): unknown;
  /** Gives whether it was stored. Undefined removes the key. */
  write(key: string, value: unknown): boolean;
}

function safely(area: () => Storage): SafeStorage {
  return {
    read(key) {
      try {
        return JSON.parse(area().getItem(key) ?? '') as unknown;
      } catch {
        return undefined;
      }
    },
    write(key, value) {
      try {
        if (value === undefined) area().removeItem(key);
        else area().setItem(key, JSON.stringify(value));
        return true;
      } catch {
        return false;
      }
    },
  };
}

/** Lasts as long as the tab. */
export const tabStorage = safely(() => sessionStorage);

/** Shared by the site's tabs, and kept after they close. */
export const deviceStorage = safely(() => localStorage);
