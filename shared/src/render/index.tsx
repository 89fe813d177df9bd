import { setFirstData } from '@kindling/shared/http';
import { i18n, I18nProvider } from '@kindling/shared/i18n';
import { CurrentPage, type Pages } from '@kindling/shared/remote';
import { setReleases } from '@kindling/shared/router';
import { session } from '@kindling/shared/session';
import { enableStaticRendering } from 'mobx-react-lite';
import { renderToStaticMarkup } from 'react-dom/server';
import { StaticRouter } from 'react-router';
import { ServerStyleSheet } from 'styled-components';
import type { Manifest, RenderRequest } from '../manifest';

/** Set by the build: what stands for the release's folder in the addresses of its pictures. */
declare const __webpack_public_path__: string;

/**
 * Makes the `render` that a remote's `src/render.ts` exports, for its `server-rendered` routes.
 * A render is synchronous, so the stores can be filled anew for each page.
 */
export function defineRenderer<M extends Manifest>(
  manifest: M,
  pages: Partial<Pages<M>>,
): (request: RenderRequest) => string {
  enableStaticRendering(true);
  return ({ url, nonce, base, boot, messages }) => {
    session.start(boot);
    setReleases(boot.releases);
    setFirstData(boot.data);
    i18n.country = boot.settings.geoip_country;
    i18n.reset(boot.language, { ...boot.labels, ...messages });

    const sheet = new ServerStyleSheet();
    const markup = renderToStaticMarkup(
      sheet.collectStyles(
        <I18nProvider>
          <StaticRouter location={url}>
            <CurrentPage manifest={manifest} pages={pages as Pages<Manifest>} />
          </StaticRouter>
        </I18nProvider>,
      ),
    );
    // Without its own attributes, the browser's styled-components leaves this sheet alone.
    const styles = sheet.getStyleTags().replace(/^<style[^>]*>/, `<style nonce="${nonce}">`);
    return (styles + markup).replaceAll(__webpack_public_path__, base);
  };
}
