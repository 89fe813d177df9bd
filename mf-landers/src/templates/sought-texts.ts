import type { Template } from '../lander/template';

/** The answers to whom a visitor is looking for, named as sign-up names them. */
export const SOUGHT_TEXTS = {
  everyone: { label: 'Choice: everyone', max: 20, message: 'landers.sought.everyone' },
  female: { label: 'Choice: women', max: 20, message: 'landers.sought.female' },
  male: { label: 'Choice: men', max: 20, message: 'landers.sought.male' },
} satisfies Template['texts'];
