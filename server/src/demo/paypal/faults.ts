const NAMES = {
  400: ['INVALID_REQUEST', 'Request is not well-formed, syntactically incorrect, or violates schema.'],
  401: [
    'AUTHENTICATION_FAILURE',
    'Authentication failed due to missing authorization header, or invalid authentication credentials.',
  ],
  404: ['RESOURCE_NOT_FOUND', 'The specified resource does not exist.'],
  422: [
    'UNPROCESSABLE_ENTITY',
    'The requested action could not be performed, semantically incorrect, or failed business validation.',
  ],
} as const;

/** A refusal, whose name and message are fixed by PayPal's description of its API. */
export class Fault extends Error {
  readonly body: object;

  constructor(
    readonly status: keyof typeof NAMES,
    issue?: string,
    field?: string,
  ) {
    const [name, message] = NAMES[status];
    super(message);
    this.body = { name, message, debug_id: 'stand-in', ...(issue && { details: [{ issue, field }] }) };
  }
}

export const unknownResource = (): Fault => new Fault(404, 'INVALID_RESOURCE_ID');
