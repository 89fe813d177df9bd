import { basicTexts, SHADES, type Template } from '../../lander/template';
import { SOUGHT_TEXTS } from '../sought-texts';

export const alonetonight: Template = {
  name: 'alonetonight',
  label: 'Quiet night',
  about: 'Lit windows at night, and one question: who would the visitor like to talk to?',
  texts: {
    ...basicTexts({
      headline: 'landers.alonetonight.headline',
      lead: 'landers.alonetonight.lead',
      action: SOUGHT_TEXTS.everyone.message,
    }),
    question: { label: 'Question', max: 80, message: 'landers.alonetonight.question' },
    female: SOUGHT_TEXTS.female,
    male: SOUGHT_TEXTS.male,
    action: SOUGHT_TEXTS.everyone,
  },
  pictures: 2,
  video: false,
  background: SHADES.night,
  accent: SHADES.gold,
};
