import type { Failure } from '@kindling/shared/contract';
import { DEFAULT_LANGUAGE, type Language } from '@kindling/shared/rules';
import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import { translate } from '../base/messages';
import { isOutage } from '../base/outage';
import { Refusal, StaffRefusal, type ErrorCode } from '../base/refusal';
import { sendErrorPage } from '../documents/error-page';
import { browserLanguage } from '../languages/choice';

type Thrown = FastifyError | Refusal | StaffRefusal;

const OUTAGE_RETRY_SECONDS = 2;

const FRAMEWORK_ERRORS: Record<string, ErrorCode> = {
  FST_ERR_CTP_INVALID_JSON_BODY: 'malformed_json',
  FST_ERR_CTP_INVALID_MEDIA_TYPE: 'unsupported_media_type',
  FST_ERR_CTP_BODY_TOO_LARGE: 'body_too_large',
  FST_ERR_BAD_URL: 'malformed_address',
  FST_ERR_MAX_PARAM_LENGTH: 'malformed_address',
};

function refusalOf(error: FastifyError | Refusal, request: FastifyRequest): Refusal {
  if (error instanceof Refusal) return error;
  const { statusCode = 500, code } = error;
  if (statusCode >= 400 && statusCode < 500) {
    const values = { kilobytes: request.routeOptions.bodyLimit / 1024 };
    return new Refusal(statusCode, FRAMEWORK_ERRORS[code] ?? 'malformed_request', { values });
  }
  if (isOutage(error)) {
    request.log.warn({ err: error, route: request.routeOptions.url }, 'A request met an outage.');
    return new Refusal(503, 'internal', { retryAfterSeconds: OUTAGE_RETRY_SECONDS });
  }
  request.log.error({ err: error, route: request.routeOptions.url }, 'A request failed.');
  return new Refusal(500, 'internal');
}

function present({ code, details }: Refusal, language: Language): Failure {
  const fields = Object.entries(details.fields ?? {}).map(
    ([name, { fault, values }]) => [name, translate(language, `field.${fault}`, values)] as const,
  );
  return {
    error: code,
    message: translate(language, `error.${code}`, details.values),
    fields: Object.fromEntries(fields),
  };
}

function describe(error: Thrown, request: FastifyRequest, reply: FastifyReply, language: Language): Failure {
  if (error instanceof StaffRefusal) {
    reply.code(error.status);
    return { error: error.code, message: error.message, fields: error.fields };
  }
  const refusal = refusalOf(error, request);
  const { retryAfterSeconds } = refusal.details;
  if (retryAfterSeconds !== undefined) reply.header('retry-after', retryAfterSeconds);
  reply.code(refusal.status);
  return present(refusal, language);
}

function languageOf(request: FastifyRequest): Language {
  if (request.url.startsWith('/api/admin/')) return DEFAULT_LANGUAGE;
  return request.known?.visitor.language ?? browserLanguage(request) ?? DEFAULT_LANGUAGE;
}

/** Gives every error the one shape of the API, in the visitor's language. A page that fails gets a page. */
export function answerError(error: Thrown, request: FastifyRequest, reply: FastifyReply): void {
  const language = languageOf(request);
  const failure = describe(error, request, reply, language);
  reply.headers({ 'cache-control': 'no-store', 'x-content-type-options': 'nosniff' });
  const wantsPage = !request.url.startsWith('/api/') && request.headers.accept?.includes('text/html');
  if (wantsPage) sendErrorPage(reply, failure, language);
  else reply.type('application/json').send(failure);
}
