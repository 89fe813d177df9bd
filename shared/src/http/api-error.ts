import { i18n } from '@kindling/shared/i18n';
import type { Failure } from '../contract';

/** A call that failed. Its message and those of its fields are sentences in the member's language. */
export class ApiError extends Error {
  readonly code: string;
  readonly fields: Partial<Record<string, string>>;

  /** The status is 0 when the server was not reached. */
  constructor(
    readonly status: number,
    failure: Partial<Failure> = {},
  ) {
    super(failure.message ?? i18n.t(status === 0 ? 'shared.error.offline' : 'shared.error.general'));
    this.code = failure.error ?? (status === 0 ? 'offline' : 'internal');
    this.fields = failure.fields ?? {};
  }

  /** Whatever was thrown, in the form that can be shown. */
  static from(error: unknown): ApiError {
    return error instanceof ApiError ? error : new ApiError(500);
  }
}
