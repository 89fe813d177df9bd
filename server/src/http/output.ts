import type { FastifySerializerCompiler } from 'fastify/types/schema';
import { z } from 'zod';

/** Trims an answer to what the contract names, and fails on one that breaks it. */
export const serializerCompiler: FastifySerializerCompiler<z.ZodType> = ({ schema }) => {
  // Compiled by its first answer, because most calls are never made of most processes.
  let compiled: z.ZodType | undefined;
  return (answer) => JSON.stringify((compiled ??= z.compile(schema)).parse(answer));
};
