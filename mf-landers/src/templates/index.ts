import type { Template } from '../lander/template';
import { gallery } from './gallery/template';
import { iconslanding } from './iconslanding/template';

/** To add one, list it here and its page in `views.ts`. */
export const TEMPLATES: readonly Template[] = [
  gallery,
  iconslanding,
];
