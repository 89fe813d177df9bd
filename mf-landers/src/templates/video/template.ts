import { basicTexts, SHADES, type Template } from '../../lander/template';

export const video: Template = {
  name: 'video',
  label: 'Video',
  about: 'A video player and one button. The picture is its poster.',
  texts: basicTexts({
    headline: 'landers.video.headline',
    lead: 'landers.video.lead',
    action: 'landers.video.action',
  }),
  pictures: 1,
  video: true,
  background: SHADES.night,
  accent: SHADES.gold,
};
