import swagger from '@fastify/swagger';
import type { FastifyInstance } from 'fastify';
import { jsonSchemaTransform } from 'fastify-type-provider-zod';
import { z } from 'zod';
import { LOGIN_COOKIE } from '../accounts/logins';
import { STAFF_COOKIE } from '../office/logins';

/** Must be called before the routes are added, because it describes them as they come. */
export async function describeApi(app: FastifyInstance): Promise<void> {
  await app.register(swagger, {
    openapi: {
      openapi: '3.1.0',
      info: {
        title: 'Kindling',
        version: '1',
        description:
          'A write may carry an `Idempotency-Key`: a repeat gets the first answer and has no second effect.',
      },
      components: {
        securitySchemes: {
          login: { type: 'apiKey', in: 'cookie', name: LOGIN_COOKIE },
          staff: { type: 'apiKey', in: 'cookie', name: STAFF_COOKIE },
          token: { type: 'http', scheme: 'bearer' },
          partner: { type: 'http', scheme: 'bearer' },
        },
      },
    },
    transform: (given) => {
      const file = given.route.config?.file;
      const upload = file && { consumes: ['multipart/form-data'], body: z.object({ [file]: z.file() }) };
      const hide = !given.url.startsWith('/api/') && given.url !== '/healthz';
      return jsonSchemaTransform({ ...given, schema: { ...given.schema, ...upload, hide } });
    },
  });
  app.get('/api/openapi.json', { schema: { summary: 'This document', tags: ['server'] } }, () =>
    app.swagger(),
  );
}
