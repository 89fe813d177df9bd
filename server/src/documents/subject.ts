import type { WrittenPage } from '@kindling/shared/contract';
import { withQuery, type Boot, type RouteDeclaration } from '@kindling/shared/manifest';
import { IntlMessageFormat } from 'intl-messageformat';
import { html, type Html } from '../base/html';
import { US_ENGLISH } from '../pages/built-in';
import type { Site } from '../sites/site';
import { inLookOf } from './icon';
import { SHARE_IMAGE } from './share-image';

type CompiledMessage = ConstructorParameters<typeof IntlMessageFormat>[0];

/** What a document tells search engines and link previews that it is about. */
export interface Subject {
  found: boolean;
  indexable: boolean;
  title: string;
  description: string;
  path: string;
  /** An address, for a page with a picture of its own. */
  picture?: string | undefined;
}

function isWrittenPage(address: string): boolean {
  return address.startsWith('/api/pages/');
}

/** A route that shows a written page takes its title from it, and exists only if the page does. */
export function subjectOf(route: RouteDeclaration | undefined, pathname: string, boot: Boot): Subject {
  const { name, index_title, description } = boot.settings;
  const [, answer] = Object.entries(boot.data).find(([address]) => isWrittenPage(address)) ?? [];
  const page = answer as WrittenPage | undefined;
  const found = route !== undefined && (page !== undefined || !route.data?.some(isWrittenPage));
  const label = route?.title && boot.labels[route.title];
  const title =
    page?.title ??
    (label && String(new IntlMessageFormat(label as CompiledMessage, boot.language).format({ site: name })));
  return {
    found,
    indexable: found && (route.traits ?? []).includes('indexable'),
    title: title ? `${name} · ${title}` : index_title,
    description: page?.description || description,
    path: withQuery(pathname, { region: page?.language === US_ENGLISH ? 'us' : undefined }),
  };
}

export function writeSubject(site: Site, { indexable, title, description, path, picture }: Subject): Html {
  const address = site.origin + path;
  const image = new URL(picture ?? inLookOf(site, SHARE_IMAGE.path), site.origin).href;
  // prettier-ignore
  return html`<title>${title}</title>
<meta name="description" content="${description}" />
${indexable ? html`<link rel="canonical" href="${address}" />` : html`<meta name="robots" content="noindex" />`}
<meta property="og:type" content="website" />
<meta property="og:site_name" content="${site.settings.name}" />
<meta property="og:title" content="${title}" />
<meta property="og:description" content="${description}" />
<meta property="og:url" content="${address}" />
<meta property="og:image" content="${image}" />
${picture === undefined && html`<meta property="og:image:width" content="${SHARE_IMAGE.width}" />
<meta property="og:image:height" content="${SHARE_IMAGE.height}" />`}
<meta name="twitter:card" content="summary_large_image" />
<meta name="twitter:title" content="${title}" />
<meta name="twitter:description" content="${description}" />
<meta name="twitter:image" content="${image}" />`;
}
