import { basicTexts, SHADES, type Template } from '../../lander/template';

export const landing2: Template = {
  name: 'landing2',
  label: 'Member: postcard',
  about:
    'One profile as a snapshot, with the first message on a postcard. Choose the member with /members/{id}/landing2/{slug}.',
  texts: basicTexts({
    headline: 'landers.landing2.headline',
    lead: 'landers.landing2.lead',
    action: 'landers.member.action',
  }),
  pictures: 0,
  video: false,
  background: SHADES.gold,
  accent: SHADES.plum,
};
