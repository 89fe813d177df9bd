import type { Template } from '../lander/template';
import { alonetonight } from './alonetonight/template';
import { collagelanding } from './collagelanding/template';
import { gallery } from './gallery/template';
import { iconslanding } from './iconslanding/template';
import { maplanding } from './maplanding/template';
import { socialnetwork } from './socialnetwork/template';
import { tinderswipe } from './tinderswipe/template';

/** To add one, list it here and its page in `views.ts`. */
export const TEMPLATES: readonly Template[] = [
  alonetonight,
  collagelanding,
  gallery,
  iconslanding,
  maplanding,
  socialnetwork,
  tinderswipe,
];
