/** The query parameter of a lander's address that asks for a draft. */
export const DRAFT_PARAMETER = 'draft';

/** Its value in the studio's preview, which gets its content from the editor around it. */
export const STUDIO_DRAFT = 'studio';

/** The name of an uploaded picture or video, under `cdn_prefix`. */
export const LANDER_MEDIA = /^landers\/[0-9a-f]{32}\.(webp|mp4|webm)$/;
