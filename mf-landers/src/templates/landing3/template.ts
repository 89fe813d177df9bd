import { basicTexts, SHADES, type Template } from '../../lander/template';

export const landing3: Template = {
  name: 'landing3',
  label: 'Member: chat',
  about:
    'One profile above an empty chat, which waits for the first message. Choose the member with /members/{id}/landing3/{slug}.',
  texts: basicTexts({
    headline: 'landers.landing3.headline',
    lead: 'landers.landing3.lead',
    action: 'landers.member.action',
  }),
  pictures: 0,
  video: false,
  background: SHADES.turquoise,
  accent: SHADES.plum,
};
