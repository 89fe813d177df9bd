import { resolve } from 'node:path';
import { z } from 'zod';
import { StartError } from './start-error';

function wholeNumber(min: number, max: number): z.ZodType<number> {
  const error = `must be a whole number from ${min} to ${max}`;
  return z.coerce.number({ error }).int({ error }).min(min, { error }).max(max, { error });
}

function address(protocol: RegExp, example: string): z.ZodType<string> {
  const error = `must be an address such as ${example}`;
  return z.string().refine((text) => URL.canParse(text) && protocol.test(text), { error });
}

const HOST_AND_PORT = /^([\w.-]+|\[[\da-f:]+\])(:\d{1,5})?$/;
const LOG_LEVELS = ['silent', 'error', 'warn', 'info', 'debug'] as const;

const environment = z.object({
  PORT: wholeNumber(0, 65535).default(3000),
  HOST: z.string().default('127.0.0.1'),
  DATA_DIR: z.string().default('.data'),
  DATABASE_URL: address(/^postgres(ql)?:\/\//, 'postgres://user:password@host/database').optional(),
  S3_URL: address(/^https?:\/\/[^/@?#]+(\/[\w-][\w.-]*)*\/?$/, 'https://s3.example.com/bucket').optional(),
  S3_ACCESS_KEY_ID: z
    .string()
    .regex(/^[!-~]+$/, 'must be ASCII without spaces')
    .optional(),
  S3_SECRET_ACCESS_KEY: z.string().optional(),
  S3_REGION: z
    .string()
    .regex(/^[\w-]+$/, 'must be a name such as eu-central-1')
    .optional(),
  SECRET_KEY: z.string().min(32, 'must be 32 or more random characters').optional(),
  SMTP_URL: address(/^smtps?:\/\//, 'smtps://user:password@host:465').optional(),
  MAIL_WEBHOOK_SECRET: z
    .string()
    .regex(/^(whsec_)?[A-Za-z0-9+/]{32,}={0,2}$/, 'must be 24 or more bytes in base64')
    .optional(),
  VEROTEL_URL: address(/^https?:\/\//, 'https://secure.verotel.com').optional(),
  VEROTEL_SHOP_ID: z.string().regex(/^\d+$/, 'must be a number').optional(),
  VEROTEL_SIGNATURE_KEY: z.string().optional(),
  VEROTEL_API_URL: address(/^https?:\/\//, 'https://controlcenter.verotel.com').optional(),
  VEROTEL_API_USER: z.string().optional(),
  VEROTEL_API_PASSWORD: z.string().optional(),
  VEROTEL_CHECK_MS: wholeNumber(0, 15_000).default(10_000),
  YOURSAFE_URL: address(/^https?:\/\//, 'https://secure.yoursafedirect.com').optional(),
  YOURSAFE_SHOP_ID: z.string().regex(/^\d+$/, 'must be a number').optional(),
  YOURSAFE_SIGNATURE_KEY: z.string().optional(),
  PAYPAL_URL: address(/^https?:\/\//, 'https://api-m.paypal.com').optional(),
  PAYPAL_CLIENT_ID: z.string().optional(),
  PAYPAL_CLIENT_SECRET: z.string().optional(),
  PAYPAL_WEBHOOK_ID: z.string().optional(),
  TWILIO_URL: address(/^https?:\/\//, 'https://api.twilio.com').optional(),
  TWILIO_ACCOUNT_SID: z
    .string()
    .regex(/^AC[0-9a-f]{32}$/i, 'must be AC and 32 hexadecimal digits')
    .optional(),
  TWILIO_AUTH_TOKEN: z.string().optional(),
  TWILIO_FROM: z.string().optional(),
  GIPHY_API_KEY: z.string().optional(),
  GIPHY_URL: address(/^https?:\/\//, 'https://api.giphy.com').default('https://api.giphy.com'),
  POSTBACK_ALLOWED_HOSTS: z
    .string()
    .default('')
    .transform((list) =>
      list
        .toLowerCase()
        .split(/[\s,]+/)
        .filter(Boolean),
    )
    .refine((hosts) => hosts.every((host) => HOST_AND_PORT.test(host)), {
      error: 'must be hosts with commas between, such as tracker.internal,10.0.0.5:8080',
    }),
  COUNTRY_HEADER: z
    .string()
    .regex(/^[\w-]+$/, 'must be the name of a header, such as CF-IPCountry')
    .toLowerCase()
    .optional(),
  GEOIP_FILE: z.string().optional(),
  TRUSTED_PROXIES: wholeNumber(0, 10).default(0),
  RELEASE_CDN_URL: address(/^https?:\/\//, 'https://cdn.example.com').optional(),
  CANARY_MIN_FAILURES: wholeNumber(2, 10_000).default(5),
  REMOTE_DEADLINE_MS: wholeNumber(100, 120_000).default(10_000),
  SHUTDOWN_DELAY_MS: wholeNumber(0, 60_000).default(0),
  METRICS_PORT: wholeNumber(0, 65535).optional(),
  METRICS_HOST: z.string().default('127.0.0.1'),
  LOG_LEVEL: z.enum(LOG_LEVELS, `must be one of ${LOG_LEVELS.join(', ')}`).default('warn'),
});

export type Config = z.output<typeof environment>;

type Variables = Record<string, string | undefined>;

const GIVEN_TOGETHER: (keyof Config)[][] = [
  ['S3_URL', 'S3_ACCESS_KEY_ID', 'S3_SECRET_ACCESS_KEY'],
  ['VEROTEL_SHOP_ID', 'VEROTEL_SIGNATURE_KEY'],
  ['VEROTEL_API_USER', 'VEROTEL_API_PASSWORD'],
  ['YOURSAFE_SHOP_ID', 'YOURSAFE_SIGNATURE_KEY'],
  ['PAYPAL_CLIENT_ID', 'PAYPAL_CLIENT_SECRET', 'PAYPAL_WEBHOOK_ID'],
  ['TWILIO_ACCOUNT_SID', 'TWILIO_AUTH_TOKEN', 'TWILIO_FROM'],
];

const OF_ONE_PROCESS = ['PORT', 'HOST', 'DATA_DIR', 'METRICS_PORT', 'METRICS_HOST'];

/** The settings that are the same for all processes of an installation. */
export const SHARED_SETTINGS = Object.keys(environment.shape).filter(
  (name) => !OF_ONE_PROCESS.includes(name),
);

const listed = (names: string[]): string => new Intl.ListFormat('en-GB').format(names);

function findMissing(given: Variables, needsSecrets: boolean): string[] {
  const missing = GIVEN_TOGETHER.flatMap((names) => {
    const lacking = names.filter((name) => !given[name]);
    if (lacking.length === 0 || lacking.length === names.length) return [];
    return `${listed(lacking)} ${lacking.length > 1 ? 'are' : 'is'} missing: ${listed(names)} must be given together`;
  });
  if (needsSecrets && !given.SECRET_KEY) {
    missing.push('SECRET_KEY is missing: run `kindling init`, or make one with `openssl rand -base64 32`');
  }
  return missing;
}

/** Reads the settings from environment variables, and names every fault at once. An empty one counts as not given. */
export function readConfig(variables: Variables, { needsSecrets = false } = {}): Config {
  const given = Object.fromEntries(
    Object.entries(variables).map(([name, value]) => [name, value?.trim() || undefined]),
  );
  const { data: config, error } = environment.safeParse(given);
  // Values are left out, because some hold passwords.
  const wrong = error?.issues.map((issue) => `${issue.path.join('')} ${issue.message}`) ?? [];
  const faults = [...new Set(wrong), ...findMissing(given, needsSecrets)];
  if (!config || faults.length > 0) throw new StartError(`${faults.join('; ')}.`);
  return { ...config, DATA_DIR: resolve(config.DATA_DIR) };
}
