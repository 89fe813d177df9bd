import { defineManifest } from '@kindling/shared/manifest';

export const manifest = defineManifest({ routes: [] });
