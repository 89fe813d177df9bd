import { api } from '@kindling/shared/http';
import { i18n, loadCatalogue } from '@kindling/shared/i18n';
import { getReleases } from '@kindling/shared/router';
import { SHELL, type Catalogue } from '../manifest';
import type { Language } from '../rules';
import type { SiteStore } from './site-store';

/** Changes the language of the page in place. The one in use is `i18n.language`. */
export class LanguageStore {
  private wanted: Language | undefined;

  constructor(private readonly site: SiteStore) {}

  /** The member's own choice, which is saved. */
  async choose(language: Language): Promise<void> {
    await api('PUT /api/user.php', { body: { language } });
    await this.show(language);
  }

  /** For a language that the server knows of already: the member's at login, or another tab's choice. */
  async show(language: Language): Promise<void> {
    this.wanted = language;
    if (language === i18n.language) return;

    // The shell comes last, so its copy of a shared message wins. A remote that is down holds nothing up.
    const releases = getReleases().toSorted((a, b) => Number(a.name === SHELL) - Number(b.name === SHELL));
    const catalogues = releases.map((release) => {
      const loading = loadCatalogue(release, language);
      return release.name === SHELL ? loading : loading.catch(() => ({}));
    });
    const [settings, ...messages] = await Promise.all([api('GET /api/settings.php'), ...catalogues]);
    if (this.wanted !== language) return;

    this.site.settings = settings;
    i18n.reset(language, Object.assign({}, i18n.messages, ...messages) as Catalogue);
    document.documentElement.lang = language;
  }
}
