import { z } from 'zod';

type Schema = z.core.JSONSchema.JSONSchema;
export type Fields = Record<string, unknown>;

export function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

const BY_FORMAT: Record<string, string> = { date: '2026-06-15', email: 'someone@example.com' };

/** Forms send as text what answers give as a number. */
function asTyped(value: unknown, schema: unknown): unknown {
  return typeof value === 'number' && (schema as Schema).type === 'string' ? String(value) : value;
}

function sampleOf(given: unknown, known: Fields, withOptional: boolean): unknown {
  const schema = isFields(given) ? (given as Schema) : {};
  const inner = (of: unknown): unknown => sampleOf(of, known, withOptional);
  const choices = schema.anyOf ?? schema.oneOf;
  if (choices) return inner(choices[0]);
  if (schema.enum ?? schema.const) return schema.enum?.[0] ?? schema.const;

  switch (schema.type) {
    case 'object': {
      const fields = Object.entries(schema.properties ?? {})
        .filter(([name]) => withOptional || known[name] || schema.required?.includes(name))
        .map(([name, field]) => [name, asTyped(known[name], field) ?? inner(field)]);
      return Object.fromEntries(fields);
    }
    case 'array':
      return Array.from({ length: schema.minItems ?? 1 }, () => inner(schema.items));
    case 'integer':
    case 'number':
      return Math.max(schema.minimum ?? 1, 1);
    case 'boolean':
      return true;
    default:
      return BY_FORMAT[schema.format ?? ''] ?? 'Plain words';
  }
}

/** Plain values for the fields of a schema. Those that are `known` by name come first. */
export function sample(schema: z.ZodType | undefined, known: Fields, withOptional = false): Fields {
  if (!schema) return {};
  const described = z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' });
  const value = sampleOf(described, known, withOptional);
  return isFields(value) ? value : {};
}

/** Every object in an answer, the outer ones first. */
export function recordsIn(answer: unknown): Fields[] {
  const values = [answer];
  for (const value of values) {
    if (typeof value === 'object' && value !== null) values.push(...(Object.values(value) as unknown[]));
  }
  return values.filter(isFields);
}
