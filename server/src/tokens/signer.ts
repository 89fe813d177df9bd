import { Signer } from '@fastify/cookie';
import type { Services } from '../base/services';
import { randomToken } from '../base/tokens';
import { secretNamed } from './secrets';

const NAME = 'signing';

/** Signs what is handed to browsers and must come back unchanged. A value for one purpose serves no other. */
export interface PurposeSigner {
  sign(purpose: string, value: string): string;
  verify(purpose: string, signed: string | undefined): string | undefined;
}

declare module 'fastify' {
  interface FastifyInstance {
    signer: PurposeSigner;
  }
}

export async function loadSigner({ db }: Services): Promise<PurposeSigner> {
  const key = await secretNamed(db, NAME, randomToken);
  const signerFor = (purpose: string): Signer => new Signer(`${key} ${purpose}`);
  return {
    sign: (purpose, value) => Buffer.from(signerFor(purpose).sign(value)).toString('base64url'),
    verify: (purpose, signed = '') =>
      signerFor(purpose).unsign(Buffer.from(signed, 'base64url').toString()).value ?? undefined,
  };
}
