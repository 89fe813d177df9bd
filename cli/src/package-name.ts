import { packageName } from '@kindling/shared/contract';
import { InvalidArgumentError } from 'commander';

/** Takes a package's name also as a shell completes it (`./mf-chat/`) or as npm writes it (`@kindling/mf-chat`). */
export function packageNameOf(text: string): string {
  const name = text.trim().replace(/^(\.\/|@kindling\/)|\/$/g, '');
  if (packageName.safeParse(name).success) return name;
  throw new InvalidArgumentError('A package is "shell", or "mf-" and lower-case words, such as mf-events.');
}
