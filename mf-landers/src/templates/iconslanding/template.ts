import { basicTexts, SHADES, type Template } from '../../lander/template';

export const iconslanding: Template = {
  name: 'iconslanding',
  label: 'Interests',
  about: 'The visitor picks a few interests, which go into their profile.',
  texts: basicTexts({
    headline: 'landers.iconslanding.headline',
    lead: 'landers.iconslanding.lead',
    action: 'landers.iconslanding.action',
  }),
  pictures: 0,
  video: false,
  background: SHADES.turquoise,
  accent: SHADES.plum,
};
