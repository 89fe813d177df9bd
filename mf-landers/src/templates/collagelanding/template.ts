import { basicTexts, SHADES, type Template } from '../../lander/template';

export const collagelanding: Template = {
  name: 'collagelanding',
  label: 'Collage',
  about: 'A drifting collage of pictures behind one card. The visitor can say who they are.',
  texts: {
    ...basicTexts({
      headline: 'landers.collagelanding.headline',
      lead: 'landers.collagelanding.lead',
      action: 'landers.collagelanding.action',
    }),
    female: { label: 'Choice: a woman', max: 24, message: 'landers.collagelanding.female' },
    male: { label: 'Choice: a man', max: 24, message: 'landers.collagelanding.male' },
  },
  pictures: 12,
  video: false,
  background: SHADES.plum,
  accent: SHADES.gold,
};
