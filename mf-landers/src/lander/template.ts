import type { MessageId } from '@kindling/shared/i18n';
import type { LanderTemplate } from '@kindling/shared/manifest';

/** A colour as CSS, and whether white is what reads on it. */
export interface Shade {
  value: string;
  dark: boolean;
}

type OwnShade = Shade & { like: string };

/** The site's own colours, which are the same in the light and the dark scheme. */
export const SHADES = {
  gold: { value: 'var(--primary)', dark: false, like: 'primary' },
  turquoise: { value: 'var(--secondary)', dark: false, like: 'secondary' },
  white: { value: '#fff', dark: false, like: '#FFFFFF' },
  plum: { value: 'var(--ink)', dark: true, like: 'plum' },
  grape: { value: 'var(--grape)', dark: true, like: 'grape' },
  night: { value: 'var(--night)', dark: true, like: '#170A23' },
} satisfies Record<string, OwnShade>;

/** A template as plain data, which the manifest carries to the server. */
export interface Template extends LanderTemplate {
  texts: Record<string, LanderTemplate['texts'][string] & { message: MessageId }>;
  background: OwnShade;
  accent: OwnShade;
}

/** The texts that every template has. The first two also name the page in a tab or a shared link. */
export function basicTexts(messages: Record<'headline' | 'lead' | 'action', MessageId>): Template['texts'] {
  return {
    headline: { label: 'Headline', max: 80, message: messages.headline },
    lead: { label: 'Line under the headline', max: 160, message: messages.lead },
    action: { label: 'Main button', max: 40, message: messages.action },
  };
}
