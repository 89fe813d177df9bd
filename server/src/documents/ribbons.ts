import type { Language } from '@kindling/shared/rules';
import { html, type Html } from '../base/html';
import { translate } from '../base/messages';

/** The server writes these itself, so that they show whatever the page's scripts do. */
function ribbon(title: string, text: string, action: string, address: string): Html {
  return html`<aside class="ribbon" aria-label="${title}">
    <a href="${address}"><b>${title}</b> ${text} <u>${action}</u></a>
  </aside>`;
}

export function demoRibbon(language: Language, guide: string): Html {
  const say = (part: 'title' | 'text' | 'action'): string => translate(language, `ribbon.demo.${part}`);
  return ribbon(say('title'), say('text'), say('action'), guide);
}
