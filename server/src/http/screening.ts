import type { FastifyRequest } from 'fastify';
import { Refusal } from '../base/refusal';

const MAX_DEPTH = 20;
const LONE_SURROGATE = /\p{Surrogate}/gu;

/** PostgreSQL stores neither. No person types a NUL, but any text that is cut short can end in half an emoji. */
function storable(text: string): string {
  if (text.includes('\0')) throw new Refusal(400, 'nul_character');
  return text.replace(LONE_SURROGATE, '\ufffd');
}

function screenValue(value: unknown, depth: number): unknown {
  if (typeof value === 'string') return storable(value);
  if (typeof value !== 'object' || value === null) return value;
  if (depth > MAX_DEPTH) throw new Refusal(400, 'malformed_request');
  const fields = value as Record<string, unknown>;
  for (const name of Object.keys(fields)) {
    // With a `toString` of its own, a value cannot even be named in a refusal.
    const hidesMethod = depth > 0 && name in Object.prototype;
    if (hidesMethod || storable(name) !== name) throw new Refusal(400, 'malformed_request');
    fields[name] = screenValue(fields[name], depth + 1);
  }
  return fields;
}

/** For a route that gets its body as text, because that is what was signed. */
export function parseScreened(json: string): unknown {
  return screenValue(JSON.parse(json), 0);
}

/** Keeps from every route, with a contract or without, what neither the database nor our code can take. */
export function screen({ params, query, body }: FastifyRequest): void {
  for (const part of [params, query, body]) screenValue(part, 0);
}
