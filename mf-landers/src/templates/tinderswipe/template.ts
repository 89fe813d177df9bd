import { basicTexts, SHADES, type Template } from '../../lander/template';

export const tinderswipe: Template = {
  name: 'tinderswipe',
  label: 'Swipe',
  about: 'The visitor swipes five cards. Those they like are suggested first after sign-up.',
  texts: {
    ...basicTexts({
      headline: 'landers.tinderswipe.headline',
      lead: 'landers.tinderswipe.lead',
      action: 'landers.tinderswipe.action',
    }),
    done: { label: 'Heading after the last card', max: 40, message: 'landers.tinderswipe.done' },
    next: { label: 'Line after the last card', max: 120, message: 'landers.tinderswipe.next' },
    caption: {
      label: 'Caption of a card that is no profile',
      max: 40,
      message: 'landers.tinderswipe.caption',
    },
  },
  pictures: 5,
  video: false,
  background: SHADES.gold,
  accent: SHADES.plum,
};
