export const FREE_PHOTOS = 3;
export const PREMIUM_PHOTOS = 25;
export const MAX_PHOTO_MEGABYTES = 20;
export const FREE_CONVERSATIONS = 2;
export const CHATS_PER_PAGE = 50;
export const SWIPE_LIKES_PER_DAY = 4;
/** How many of each list of likes a page holds. */
export const MAX_LISTED_LIKES = 200;
export const NAME_LENGTH = { min: 2, max: 30 } as const;
export const MAX_ABOUT_LENGTH = 1000;
export const NOTE_LENGTH = 500;
export const PASSWORD_LENGTH = { min: 8, max: 256 } as const;
/** After this, the credits of a message to a fictional profile that got no answer are returned. */
export const HOURS_TO_ANSWER = 72;

/** The rows on one page of a table in the back office. */
export const TABLE_PAGE_SIZE = 25;
/** The most credits that staff can grant at once. */
export const MAX_GRANT = 1000;

/** In pixels. A photo's files are at most 4/3 as high. */
export const PHOTO_WIDTHS = { thumb: 480, full: 1200 } as const;
