import { chatStorageKey } from '@kindling/shared/rules';
import { session, tabStorage } from '@kindling/shared/session';

/**
 * One value of the logged-in member that outlives a reload, or a visit to the payment provider.
 * A browser may refuse its storage; the value then lasts only as long as the store that holds it.
 */
export class TabMemory<Value> {
  private readonly key: string;

  constructor(
    name: string,
    private readonly isWhole: (stored: unknown) => stored is Value,
  ) {
    this.key = chatStorageKey(session.user.id, name);
  }

  read(): Value | undefined {
    const stored = tabStorage.read(this.key);
    return this.isWhole(stored) ? stored : undefined;
  }

  write(value: Value | undefined): void {
    tabStorage.write(this.key, value);
  }
}
