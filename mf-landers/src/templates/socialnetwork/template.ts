import { basicTexts, SHADES, type Template } from '../../lander/template';

export const socialnetwork: Template = {
  name: 'socialnetwork',
  label: 'Feed',
  about: 'A feed of public profiles in their own words, to like or write to.',
  texts: {
    ...basicTexts({
      headline: 'landers.socialnetwork.headline',
      lead: 'landers.socialnetwork.lead',
      action: 'landers.socialnetwork.action',
    }),
    post1: { label: 'First post by the site', max: 160, message: 'landers.socialnetwork.post1' },
    post2: { label: 'Second post by the site', max: 160, message: 'landers.socialnetwork.post2' },
    post3: { label: 'Third post by the site', max: 160, message: 'landers.socialnetwork.post3' },
  },
  pictures: 3,
  video: false,
  background: SHADES.grape,
  accent: SHADES.gold,
};
