import { LANGUAGE_PATH, sameSitePath } from '@kindling/shared/manifest';
import { languageOf, LANGUAGES } from '@kindling/shared/rules';
import { invalidFields } from '../base/refusal';
import { siteContext } from '../http/context';
import type { Domain } from '../http/domain';
import { chooseLanguage } from './choice';

export const languagesDomain: Domain = {
  name: 'languages',
  routes(api) {
    api.anyone('PUT /api/user.php', async (tx, { body, reply }) => {
      const language = languageOf(body.language);
      if (!language)
        throw invalidFields({ language: { fault: 'one_of', values: { values: LANGUAGES.join(', ') } } });
      await chooseLanguage(tx, language, reply);
      return { language };
    });

    // A link that names a language works without scripts. Without one, the shell's chooser shows.
    api.app.addHook('preHandler', async (request, reply) => {
      if (request.method !== 'GET' || !request.url.startsWith(`${LANGUAGE_PATH}?`)) return;
      const query = new URLSearchParams(request.url.slice(LANGUAGE_PATH.length));
      const language = languageOf(query.get('lang'));
      if (!language) return;
      await chooseLanguage(await siteContext(request), language, reply);
      return reply.redirect(sameSitePath(query.get('next')) ?? '/');
    });
  },
};
