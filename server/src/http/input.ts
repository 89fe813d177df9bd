import cookie from '@fastify/cookie';
import formBody from '@fastify/formbody';
import multipart from '@fastify/multipart';
import type { FastifyInstance, FastifySchemaCompiler } from 'fastify';
import type { z } from 'zod';
import { invalidFields, notFound, Refusal, type FieldFault } from '../base/refusal';
import { screen } from './screening';

export const BODY_LIMIT_KILOBYTES = 64;

function faultOf(issue: z.core.$ZodIssue): FieldFault {
  if (issue.input === undefined || issue.input === '') return { fault: 'required' };
  if (issue.code === 'invalid_value') return { fault: 'one_of', values: { values: issue.values.join(', ') } };
  if (issue.code === 'too_big') {
    return {
      fault: issue.origin === 'string' ? 'too_long' : 'too_big',
      values: { max: Number(issue.maximum) },
    };
  }
  if (issue.code === 'too_small' && issue.origin === 'number') {
    return { fault: 'too_small', values: { min: Number(issue.minimum) + (issue.inclusive ? 0 : 1) } };
  }
  return { fault: 'invalid' };
}

function refusalOf(issues: z.core.$ZodIssue[], part: string | undefined): Refusal {
  if (part === 'params') return notFound();
  if (issues.some((issue) => issue.path.length === 0)) return new Refusal(400, 'object_required');
  return invalidFields(Object.fromEntries(issues.map((issue) => [issue.path.join('.'), faultOf(issue)])));
}

/** A form sends its empty fields too, and they mean "not given". */
function withoutEmptyValues(query: unknown): object {
  return Object.fromEntries(Object.entries(query as object).filter(([, value]) => value !== ''));
}

const validatorCompiler: FastifySchemaCompiler<z.ZodType> =
  ({ schema, httpPart }) =>
  (data: unknown) => {
    const given = httpPart === 'querystring' ? withoutEmptyValues(data) : (data ?? {});
    const result = schema.safeParse(given, { reportInput: true });
    return result.success ? { value: result.data } : { error: refusalOf(result.error.issues, httpPart) };
  };

/** Teaches the server to read cookies, JSON, forms and files, and to validate them by the contract. */
export async function readInput(app: FastifyInstance): Promise<void> {
  await app.register(cookie);
  await app.register(formBody);
  await app.register(multipart);

  const parseJson = app.getDefaultJsonParser('error', 'error');
  app.removeContentTypeParser(['application/json', 'text/plain']);
  app.addContentTypeParser<string>('application/json', { parseAs: 'string' }, (request, body, done) => {
    if (body === '') done(null);
    else void parseJson(request, body, done);
  });

  app.addHook('preValidation', (request, _reply, done) => {
    screen(request);
    done();
  });
  app.setValidatorCompiler(validatorCompiler);
}
