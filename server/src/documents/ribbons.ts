import type { Language } from '@kindling/shared/rules';
import { html, type Html } from '../base/html';
import { translate } from '../base/messages';
import { PREVIEW_EXIT_PATH } from '../releases/preview';
import type { Selected } from '../releases/selection';

interface Ribbon {
  kind: 'demo' | 'preview';
  language: Language;
  title: string;
  text: string;
  action: string;
  address: string;
}

export function writeRibbon({ kind, language, title, text, action, address }: Ribbon): Html {
  return html`<aside class="ribbon ${kind}" lang="${language}" aria-label="${title}">
    <a href="${address}"><b>${title}</b> <span>${text}</span> <u>${action}</u></a>
  </aside>`;
}

/** The server writes these itself, so that they show whatever the page's scripts do. */
export function writeRibbons(language: Language, guide: string | undefined, selected: Selected[]): Html[] {
  const ribbons: Ribbon[] = [];
  const previews = selected
    .filter(({ previewed }) => previewed)
    .map(({ release }) => `${release.name} ${release.id}`);
  if (previews.length > 0) {
    const text = `Only you see ${previews.join(' and ')}.`;
    ribbons.push({
      kind: 'preview',
      language: 'en',
      title: 'Preview',
      text,
      action: 'Leave the preview',
      address: PREVIEW_EXIT_PATH,
    });
  }
  if (guide) {
    const say = (part: 'title' | 'text' | 'action'): string => translate(language, `ribbon.demo.${part}`);
    ribbons.push({
      kind: 'demo',
      language,
      title: say('title'),
      text: say('text'),
      action: say('action'),
      address: guide,
    });
  }
  return ribbons.map(writeRibbon);
}
