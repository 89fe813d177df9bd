import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import type { FastifyInstance, RouteOptions } from 'fastify';
import type { z } from 'zod';

export const PARTS = ['params', 'query', 'body'] as const;
export type Part = (typeof PARTS)[number];

export interface Route {
  /** Such as `GET /api/members/{id}`. */
  name: string;
  method: string;
  path: string;
  schemas: Partial<Record<Part, z.ZodType>>;
  /** The multipart field of its upload. */
  file: string | undefined;
  /** The first of its OpenAPI security schemes. */
  security: string | undefined;
}

function describe(method: string, { url, schema = {}, config }: RouteOptions): Route {
  const path = url.replace(/:(\w+)/g, '{$1}').replace('*', '{rest}');
  return {
    name: `${method} ${path}`,
    method,
    path,
    schemas: { params: schema.params, query: schema.querystring, body: schema.body } as Route['schemas'],
    file: config?.file,
    security: Object.keys(schema.security?.[0] ?? {})[0],
  };
}

/** A list that fills with every route of the next server, also those that its OpenAPI document hides. */
export function watchRoutes(): Route[] {
  const routes: Route[] = [];
  subscribe('fastify.initialization', function watch(message) {
    unsubscribe('fastify.initialization', watch);
    (message as { fastify: FastifyInstance }).fastify.addHook('onRoute', (route) => {
      const methods = [route.method].flat().filter((method) => method !== 'HEAD');
      routes.push(...methods.map((method) => describe(method, route)));
    });
  });
  return routes;
}
