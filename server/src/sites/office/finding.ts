import type { LaunchCheck } from '@kindling/shared/contract';

export interface Finding extends Pick<LaunchCheck, 'id' | 'title' | 'fix'> {
  /** What was found, or false where that is not enough. */
  found: string | false;
  lacking: string;
  /** A site can open without it. */
  optional?: boolean;
}
