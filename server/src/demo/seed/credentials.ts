export const DEMO_PASSWORD = 'strike-a-match';
export const DEMO_INVITE = 'WELCOME';
export const DEMO_PARTNER_KEY = 'demo-partner-key';

const PLAIN_LETTERS: Record<string, string> = { æ: 'ae', ø: 'o', ł: 'l' };

/** In plain letters, so that any keyboard can type it. */
export function addressOf(name: string): string {
  const unaccented = name.toLowerCase().normalize('NFD').replace(/\p{M}/gu, '');
  return `${unaccented.replace(/[^a-z]/g, (letter) => PLAIN_LETTERS[letter] ?? '')}@demo.example`;
}
