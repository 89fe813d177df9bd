import type en from '../lang/en.json';

type English = typeof en;

declare global {
  /** Makes this package's message ids known to the type checker. */
  interface KindlingMessages extends English {}
}
