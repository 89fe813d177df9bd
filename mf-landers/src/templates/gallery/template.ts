import { basicTexts, SHADES, type Template } from '../../lander/template';
import { SOUGHT_TEXTS } from '../sought-texts';

export const gallery: Template = {
  name: 'gallery',
  label: 'Gallery',
  about: 'A wall of public profiles that the visitor filters. The last row is locked.',
  texts: {
    ...basicTexts({
      headline: 'landers.gallery.headline',
      lead: 'landers.gallery.lead',
      action: 'landers.gallery.action',
    }),
    ...SOUGHT_TEXTS,
  },
  pictures: 6,
  video: false,
  background: SHADES.white,
  accent: SHADES.plum,
};
