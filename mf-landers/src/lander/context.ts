import type { PublicProfile, ShownLander } from '@kindling/shared/contract';
import { useT } from '@kindling/shared/i18n';
import { session } from '@kindling/shared/session';
import { createContext, use } from 'react';
import type { Template } from './template';

export interface Landing {
  template: Template;
  lander: ShownLander;
  profiles: PublicProfile[];
}

export const LandingContext = createContext<Landing | undefined>(undefined);

/** For anything inside a lander. `text` gives the marketer's words for a field, or else the template's. */
export function useLanding(): Landing & { text: (field: string) => string } {
  const t = useT();
  const landing = use(LandingContext);
  if (!landing) throw new Error('This belongs inside a lander.');
  const { template, lander } = landing;

  function text(field: string): string {
    const own = template.texts[field];
    if (!own) throw new Error(`${template.name} has no text ${field}.`);
    return lander.texts[field]?.trim() || t(own.message, { site: session.site.settings.name });
  }
  return { ...landing, text };
}
