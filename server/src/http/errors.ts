import type { Failure } from '@kindling/shared/contract';
import { DEFAULT_LANGUAGE, type Language } from '@kindling/shared/rules';
import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import { translate } from '../base/messages';
import { Refusal, StaffRefusal, type ErrorCode } from '../base/refusal';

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

/** Gives every error the one shape of the API, in the visitor's language. */
export function answerError(
  error: FastifyError | Refusal | StaffRefusal,
  request: FastifyRequest,
  reply: FastifyReply,
): void {
  reply.header('cache-control', 'no-store').type('application/json');
  if (error instanceof StaffRefusal) {
    reply
      .code(error.status)
      .send({ error: error.code, message: error.message, fields: {} } satisfies Failure);
    return;
  }
  const refusal = refusalOf(error, request);
  const { retryAfterSeconds } = refusal.details;
  if (retryAfterSeconds !== undefined) reply.header('retry-after', retryAfterSeconds);
  reply.code(refusal.status).send(present(refusal, request.known?.visitor.language ?? DEFAULT_LANGUAGE));
}
