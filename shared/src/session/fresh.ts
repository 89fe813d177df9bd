/**
 * Loads something that can change while its answer is on the way. Only one load runs at a time, and
 * an answer that may be older than what is known is dropped for a new one.
 */
export class Fresh<T> {
  private running: Promise<void> | undefined;
  private changes = 0;

  constructor(
    private readonly load: () => Promise<T>,
    private readonly apply: (answer: T) => void,
  ) {}

  /** Says that the thing changed, so that an answer on its way does not undo that. */
  changed(): void {
    this.changes++;
  }

  refresh(): Promise<void> {
    this.changed();
    return (this.running ??= this.run().finally(() => (this.running = undefined)));
  }

  private async run(): Promise<void> {
    const { changes } = this;
    const answer = await this.load();
    if (changes === this.changes) this.apply(answer);
    else await this.run();
  }
}
