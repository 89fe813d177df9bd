import { session } from '@kindling/shared/session';

/**
 * One value of the logged-in member that outlives a reload, or a visit to the payment provider.
 * A browser may refuse its storage; the value then lasts only as long as the store that holds it.
 */
export class TabMemory<Value> {
  private readonly key: string;

  constructor(name: string) {
    this.key = `chat.${String(session.user.id)}.${name}`;
  }

  read(): Value | undefined {
    try {
      return (JSON.parse(sessionStorage.getItem(this.key) ?? 'null') as Value | null) ?? undefined;
    } catch {
      return undefined;
    }
  }

  write(value: Value | undefined): void {
    try {
      if (value === undefined) sessionStorage.removeItem(this.key);
      else sessionStorage.setItem(this.key, JSON.stringify(value));
    } catch {
      // Blocked or full.
    }
  }
}
