import type { ComponentType } from 'react';
import { Gallery } from './gallery/gallery';
import { IconsLanding } from './iconslanding/icons-landing';

/** Apart from the list of templates, because the manifest must stay plain data. */
export const VIEWS: Partial<Record<string, ComponentType>> = {
  gallery: Gallery,
  iconslanding: IconsLanding,
};
