import { BUILT_IN_GIFS } from '@kindling/shared/rules';
import type { Domain } from '../http/domain';
import { drawGif } from './artwork';
import { builtInGif } from './catalogue';
import { gifProvider } from './giphy';

export const gifsDomain: Domain = {
  name: 'gifs',
  routes(api) {
    api.member('GET /api/gifs', ({ config }) =>
      Promise.resolve({ gifs: BUILT_IN_GIFS.map(builtInGif), provider: gifProvider(config) }),
    );

    for (const name of BUILT_IN_GIFS) {
      api.app.get(builtInGif(name).url, (_request, reply) =>
        reply.type('image/svg+xml').header('cache-control', 'public, max-age=86400').send(drawGif(name)),
      );
    }
  },
};
