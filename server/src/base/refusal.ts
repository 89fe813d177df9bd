import { translate, type MessageId, type MessageValues } from './messages';

type Suffix<Id, Prefix extends string> = Id extends `${Prefix}${infer Rest}` ? Rest : never;

/** Each code has the message `error.<code>`. */
export type ErrorCode = Suffix<MessageId, 'error.'>;

/** What is wrong with one field; each has the message `field.<fault>`. */
export interface FieldFault {
  fault: Suffix<MessageId, 'field.'>;
  values?: MessageValues;
}

export interface RefusalDetails {
  values?: MessageValues;
  fields?: Record<string, FieldFault>;
  retryAfterSeconds?: number;
}

/** A request that the rules do not allow. Throwing it rolls the request's transaction back. */
export class Refusal extends Error {
  constructor(
    readonly status: number,
    readonly code: ErrorCode,
    readonly details: RefusalDetails = {},
  ) {
    super(code);
  }
}

/** A refusal for a team or an operator, who are spoken to in English. */
export class StaffRefusal extends Error {
  constructor(
    readonly status: number,
    readonly code: string,
    message: string,
    /** A sentence for each field that is wrong. */
    readonly fields: Record<string, string> = {},
  ) {
    super(message);
  }
}

/** Refuses what staff entered, naming every wrong field at once, if any of the checks gave a sentence. */
export function requireSound(checks: Record<string, string | false | undefined>): void {
  const faults = Object.entries(checks).filter((check): check is [string, string] => Boolean(check[1]));
  if (faults.length > 0)
    throw new StaffRefusal(
      422,
      'invalid_fields',
      'Please check the marked fields.',
      Object.fromEntries(faults),
    );
}

/** Words a rule that members meet too, for `requireSound`. */
export function sentenceOf(found: FieldFault | undefined): string | undefined {
  return found && translate('en', `field.${found.fault}`, found.values);
}

export function notFound(): Refusal {
  return new Refusal(404, 'not_found');
}

export function invalidFields(fields: Record<string, FieldFault>): Refusal {
  return new Refusal(422, 'invalid_fields', { fields });
}

/** Refuses, naming every wrong field at once, if any of the checks found a fault. */
export function requireValid(checks: Record<string, FieldFault | undefined>): void {
  const faults = Object.entries(checks).filter((check): check is [string, FieldFault] => Boolean(check[1]));
  if (faults.length > 0) throw invalidFields(Object.fromEntries(faults));
}
