import type { Template } from '../lander/template';
import { alonetonight } from './alonetonight/template';
import { collagelanding } from './collagelanding/template';
import { gallery } from './gallery/template';
import { iconslanding } from './iconslanding/template';
import { landing2 } from './landing2/template';
import { landing3 } from './landing3/template';
import { maplanding } from './maplanding/template';
import { socialnetwork } from './socialnetwork/template';
import { tinderswipe } from './tinderswipe/template';
import { transitionsvideolanding } from './transitionsvideolanding/template';
import { video } from './video/template';

/** To add one, list it here and its page in `views.ts`. */
export const TEMPLATES: readonly Template[] = [
  alonetonight,
  collagelanding,
  gallery,
  iconslanding,
  maplanding,
  socialnetwork,
  tinderswipe,
  transitionsvideolanding,
  video,
  landing2,
  landing3,
];
