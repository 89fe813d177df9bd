import {
  cataloguePath,
  languageIn,
  type Catalogue,
  type ReleaseDescriptor,
  type RenderRequest,
} from '@kindling/shared/manifest';
import type { Services } from '../base/services';
import { baseOf } from '../releases/files';
import type { ReleaseTexts } from './release-texts';
import { Renderer } from './renderer';

export class Prerenderer {
  private readonly renderers = new Map<string, Renderer>();

  constructor(
    private readonly texts: ReleaseTexts,
    private readonly services: Services,
  ) {}

  /** The markup of a page, or nothing if that fails: the browser then renders it. */
  async render(
    release: ReleaseDescriptor,
    page: Pick<RenderRequest, 'url' | 'nonce' | 'boot'>,
  ): Promise<string | undefined> {
    if (!release.renderer) return undefined;
    try {
      const source = await this.texts.read(release, release.renderer);
      const catalogue = await this.texts.read(
        release,
        cataloguePath(languageIn(release, page.boot.language)),
      );
      const renderer = this.renderers.get(release.container) ?? new Renderer(source);
      this.renderers.set(release.container, renderer);
      return await renderer.render({
        ...page,
        base: baseOf(this.services.config, release),
        messages: JSON.parse(catalogue) as Catalogue,
      });
    } catch (err) {
      this.services.log.warn(
        { err, release: release.container },
        'A page could not be rendered on the server.',
      );
      return undefined;
    }
  }

  close(): void {
    for (const renderer of this.renderers.values()) renderer.stop();
  }
}
