import type { MessageId } from '@kindling/shared/i18n';
import type { LanderTemplate } from '@kindling/shared/manifest';

/** A colour as CSS, and whether white is what reads on it. */
export interface Shade {
  value: string;
  dark: boolean;
}

/** The site's own colours, which are the same in the light and the dark scheme. */
export const SHADES = {
  gold: { value: 'var(--primary)', dark: false },
  turquoise: { value: 'var(--secondary)', dark: false },
  white: { value: '#fff', dark: false },
  plum: { value: 'var(--ink)', dark: true },
  grape: { value: 'var(--grape)', dark: true },
  night: { value: 'var(--night)', dark: true },
} satisfies Record<string, Shade>;

/** A template as plain data, which the manifest carries to the server. */
export interface Template extends LanderTemplate {
  texts: Record<string, LanderTemplate['texts'][string] & { message: MessageId }>;
  background: Shade;
  accent: Shade;
  /** Further GET calls whose answers the server's page needs. */
  data?: readonly string[];
}

/** The texts that every template has. The first two also name the page in a tab or a shared link. */
export function basicTexts(messages: Record<'headline' | 'lead' | 'action', MessageId>): Template['texts'] {
  return {
    headline: { label: 'Headline', max: 80, message: messages.headline },
    lead: { label: 'Line under the headline', max: 160, message: messages.lead },
    action: { label: 'Main button', max: 40, message: messages.action },
  };
}
