/** A file of the shell's release. The server also serves it at the root, so that its scope is the site. */
export const WORKER_FILE = 'service-worker.js';

export const OFFLINE_PAGE = '/offline.html';

/** The name of the one cache, which holds the offline page and nothing else. */
export const OFFLINE_CACHE = 'offline';

/** The site's mark as a PNG, by its use. */
export const APP_ICONS = {
  small: '/icons/192.png',
  large: '/icons/512.png',
  maskable: '/icons/maskable.png',
  apple: '/apple-touch-icon.png',
  /** Android shows only its outline, in the status bar. */
  badge: '/icons/badge.png',
} as const;
