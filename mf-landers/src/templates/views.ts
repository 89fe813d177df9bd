import type { ComponentType } from 'react';
import { AloneTonight } from './alonetonight/alone-tonight';
import { CollageLanding } from './collagelanding/collage-landing';
import { Gallery } from './gallery/gallery';
import { IconsLanding } from './iconslanding/icons-landing';
import { Postcard } from './landing2/postcard';
import { EmptyChat } from './landing3/empty-chat';
import { MapLanding } from './maplanding/map-landing';
import { SocialNetwork } from './socialnetwork/social-network';
import { TinderSwipe } from './tinderswipe/tinder-swipe';
import { TransitionsLanding } from './transitionsvideolanding/transitions-landing';
import { VideoLanding } from './video/video-landing';

/** Apart from the list of templates, because the manifest must stay plain data. */
export const VIEWS: Partial<Record<string, ComponentType>> = {
  alonetonight: AloneTonight,
  collagelanding: CollageLanding,
  gallery: Gallery,
  iconslanding: IconsLanding,
  maplanding: MapLanding,
  socialnetwork: SocialNetwork,
  tinderswipe: TinderSwipe,
  transitionsvideolanding: TransitionsLanding,
  video: VideoLanding,
  landing2: Postcard,
  landing3: EmptyChat,
};
