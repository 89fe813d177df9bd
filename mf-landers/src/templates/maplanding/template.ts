import { basicTexts, SHADES, type Template } from '../../lander/template';

export const maplanding: Template = {
  name: 'maplanding',
  label: 'Map',
  about: 'A drawn map. The visitor picks their region, which goes into their profile.',
  texts: {
    ...basicTexts({
      headline: 'landers.maplanding.headline',
      lead: 'landers.maplanding.lead',
      action: 'landers.maplanding.action',
    }),
    locate: { label: 'Location button', max: 40, message: 'landers.maplanding.locate' },
  },
  data: ['/api/regions.php'],
  pictures: 0,
  video: false,
  background: SHADES.white,
  accent: SHADES.gold,
};
