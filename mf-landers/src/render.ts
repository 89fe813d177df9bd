import { defineRenderer } from '@kindling/shared/render';
import { manifest } from './manifest';
import { pages } from './pages';

export const render = defineRenderer(manifest, pages);
