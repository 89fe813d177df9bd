import { SHADES, type Template } from '../lander/template';

const fixed = { texts: {}, pictures: 0, video: false, accent: SHADES.gold };

/** These two have no slug in their address, so they are not in the studio's list. */
export const landing: Template = {
  ...fixed,
  name: 'landing',
  label: 'Member: portrait',
  about: 'One profile, large.',
  background: SHADES.plum,
};

export const signup: Template = {
  ...fixed,
  name: 'signup',
  label: 'Member: sign-up',
  about: "Sign-up's first questions beside one profile.",
  background: SHADES.white,
};
