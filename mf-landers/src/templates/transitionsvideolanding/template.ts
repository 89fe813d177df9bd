import { basicTexts, SHADES, type Template } from '../../lander/template';
import { SOUGHT_TEXTS } from '../sought-texts';

export const transitionsvideolanding: Template = {
  name: 'transitionsvideolanding',
  label: 'Video with questions',
  about: 'Three questions over a silent video. The answers go into sign-up, and the picture is the poster.',
  texts: {
    ...basicTexts({
      headline: 'landers.transitions.headline',
      lead: 'landers.transitions.lead',
      action: 'landers.transitions.action',
    }),
    gender: { label: 'Question 1: own gender', max: 60, message: 'landers.transitions.gender' },
    sought: { label: 'Question 2: looking for', max: 60, message: 'landers.sought.question' },
    interests: { label: 'Question 3: interests', max: 60, message: 'landers.iconslanding.headline' },
    ...SOUGHT_TEXTS,
  },
  pictures: 1,
  video: true,
  background: SHADES.plum,
  accent: SHADES.gold,
};
