import type { Domain } from '../http/domain';
import type { Metrics } from './metrics';
import { Readiness } from './readiness';

declare module 'fastify' {
  interface FastifyInstance {
    readiness: Readiness;
    /** Only with `METRICS_PORT`. */
    metrics: Metrics | undefined;
  }
}

export const monitoringDomain: Domain = {
  name: 'server',
  async routes({ app }) {
    const { services } = app;
    const module = services.config.METRICS_PORT === undefined ? undefined : await import('./metrics');
    app.decorate('metrics', module && new module.Metrics(services));
    app.decorate('readiness', new Readiness(services.db));

    const schema = { summary: '200 when ready, on any host', tags: ['server'] };
    app.get('/healthz', { schema }, async (_request, reply) => {
      const ready = await app.readiness.check();
      return reply.code(ready ? 200 : 503).send({ ready });
    });
  },
};
