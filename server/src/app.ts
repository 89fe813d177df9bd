import { fastify, LogController, type FastifyInstance } from 'fastify';
import { notFound } from './base/refusal';
import type { Services } from './base/services';
import { Api } from './http/api';
import { compress } from './http/compression';
import type { Domain } from './http/domain';
import { answerError } from './http/errors';
import { BODY_LIMIT_KILOBYTES, readInput } from './http/input';
import { describeApi } from './http/openapi';
import { serializerCompiler } from './http/output';
import { guardWrites } from './http/same-origin';
import { observe, requestIdOf } from './monitoring/requests';
import { resolvePushAlias } from './push/alias';
import { watchReleases } from './releases/registry';
import { loadSigner } from './tokens/signer';
import { watchSites } from './sites/directory';
import { loadGeoIp } from './sites/geoip';

/** Builds the HTTP server on services that are open. It does not listen yet. */
export async function buildApp(services: Services, domains: readonly Domain[]): Promise<FastifyInstance> {
  const app = fastify({
    loggerInstance: services.log,
    // Addresses hold tokens, and must stay out of the log.
    logController: new LogController({ disableRequestLogging: true, requestIdLogLabel: 'request_id' }),
    genReqId: (request) => requestIdOf(request, services.config),
    bodyLimit: BODY_LIMIT_KILOBYTES * 1024,
    trustProxy: (_address, hop) => hop < services.config.TRUSTED_PROXIES,
    frameworkErrors(error, request, reply) {
      observe(request, reply);
      answerError(error, request, reply);
    },
    rewriteUrl: resolvePushAlias,
  });
  app.decorate('services', services);
  app.decorate('countryOfAddress', await loadGeoIp(services.config));
  app.decorate('findSite', await watchSites(services));
  app.decorate('registry', await watchReleases(services));
  app.decorate('signer', await loadSigner(services));
  app.decorateRequest('known');
  app.decorateRequest('pagePattern');

  app.setErrorHandler(answerError);
  app.setNotFoundHandler((request, reply) => answerError(notFound(), request, reply));
  app.setSerializerCompiler(serializerCompiler);
  app.addHook('onRequest', (request, reply, done) => {
    observe(request, reply);
    reply.headers({ 'cache-control': 'private, no-store', 'x-content-type-options': 'nosniff' });
    guardWrites(request);
    done();
  });
  app.addHook('onSend', compress);
  await readInput(app);
  await describeApi(app);

  for (const domain of domains) await domain.routes?.(new Api(app, domain.name));
  return app;
}
