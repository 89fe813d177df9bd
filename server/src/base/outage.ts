/** The database or the file store does not answer. The same request may well succeed in a moment. */
export class Outage extends Error {
  override readonly name = 'Outage';
}
