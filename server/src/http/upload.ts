import { MAX_PHOTO_MEGABYTES } from '@kindling/shared/rules';
import type { FastifyRequest } from 'fastify';
import { invalidFields, Refusal } from '../base/refusal';

declare module 'fastify' {
  interface FastifyContextConfig {
    /** The multipart field that carries the route's file. */
    file?: string | undefined;
  }
}

const LIMITS = { fileSize: MAX_PHOTO_MEGABYTES * 1024 * 1024, files: 1, fields: 10, fieldSize: 1024 };

/** Reads the one file of a multipart request. */
export async function readUpload(request: FastifyRequest, field: string): Promise<Buffer> {
  if (!request.isMultipart()) throw new Refusal(415, 'multipart_required', { values: { field } });
  let content: Buffer | undefined;
  try {
    const part = await request.file({ limits: LIMITS });
    if (part?.fieldname === field) content = await part.toBuffer();
    else part?.file.resume();
  } catch (error) {
    if (!(error instanceof request.server.multipartErrors.RequestFileTooLargeError)) {
      throw new Refusal(400, 'malformed_upload');
    }
    const values = { megabytes: MAX_PHOTO_MEGABYTES };
    throw new Refusal(413, 'file_too_large', { values });
  }
  if (!content?.length) throw invalidFields({ [field]: { fault: 'required' } });
  return content;
}
