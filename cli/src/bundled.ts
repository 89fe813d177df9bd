import { fileURLToPath } from 'node:url';

function beside(folder: string): string {
  return fileURLToPath(new URL(folder, import.meta.url));
}

/** The folders that come with the command. */
export const BUNDLED = {
  migrations: beside('migrations'),
  pages: beside('pages'),
  releases: beside('releases'),
};
