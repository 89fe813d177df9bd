import type { ComponentType } from 'react';
import { AloneTonight } from './alonetonight/alone-tonight';
import { CollageLanding } from './collagelanding/collage-landing';
import { Gallery } from './gallery/gallery';
import { IconsLanding } from './iconslanding/icons-landing';
import { MapLanding } from './maplanding/map-landing';
import { SocialNetwork } from './socialnetwork/social-network';
import { TinderSwipe } from './tinderswipe/tinder-swipe';

/** Apart from the list of templates, because the manifest must stay plain data. */
export const VIEWS: Partial<Record<string, ComponentType>> = {
  alonetonight: AloneTonight,
  collagelanding: CollageLanding,
  gallery: Gallery,
  iconslanding: IconsLanding,
  maplanding: MapLanding,
  socialnetwork: SocialNetwork,
  tinderswipe: TinderSwipe,
};
