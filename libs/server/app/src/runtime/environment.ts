import { isIP } from 'node:net';
import { messageOf, OperatorError } from '@scorebook/event-store';
import { reviewSettingsFrom } from '@scorebook/server-analysis';
import { z } from 'zod';
import { zoneOf } from './time-zone';

type Variables = Readonly<Record<string, string | undefined>>;

const LAST_PORT = 65_535;
/** Their values are never repeated in a message. */
const SECRETS = ['DATABASE_URL', 'SCOREBOOK_ADMIN_TOKEN', 'SCOREBOOK_PUBLIC_URL'];
/** One of each list is of no use without the others. */
const TOGETHER = [
  ['KAFKA_SASL_MECHANISM', 'KAFKA_SASL_USERNAME', 'KAFKA_SASL_PASSWORD'],
  ['KAFKA_TLS_CERT_FILE', 'KAFKA_TLS_KEY_FILE'],
];

function whole(least: number, most: number): z.ZodType<number, string> {
  const fits = (text: string): boolean => /^\d+$/.test(text) && Number(text) >= least && Number(text) <= most;
  return z.string().refine(fits, `must be a whole number from ${least} to ${most}`).transform(Number);
}

function listOf(fits: (item: string) => boolean, demand: string): z.ZodType<string[], string> {
  return z
    .string()
    .transform((text) => text.split(',').map((item) => item.trim()))
    .refine((items) => items.every(fits), demand);
}

function oneOf<const Word extends string>(...words: [Word, ...Word[]]): z.ZodType<Word, string> {
  return z.enum(words, `must be one of ${words.join(', ')}`);
}

function isBroker(text: string): boolean {
  const port = Number(/^[\w.-]+:(\d+)$/.exec(text)?.[1]);
  return port >= 1 && port <= LAST_PORT;
}

function isRange(text: string): boolean {
  const [, address = '', bits = '1'] = /^([^/]+)(?:\/(\d+))?$/.exec(text) ?? [];
  return isIP(address) > 0 && Number(bits) >= 1 && Number(bits) <= (isIP(address) === 4 ? 32 : 128);
}

function isOrigin(text: string): boolean {
  return /^https?:\/\//i.test(text) && URL.canParse(text) && new URL(text).href === `${new URL(text).origin}/`;
}

const host = z.string().refine((text) => isIP(text) > 0 || /^[\w.-]+$/.test(text), 'must be an address or a host name');

export const Environment = z.object({
  DATABASE_URL: z
    .string()
    .regex(/^postgres(ql)?:\/\//, 'must look like postgres://user:password@host:5432/database')
    .optional(),
  HOST: host.default('127.0.0.1'),
  PORT: whole(0, LAST_PORT).default(3000),
  TZ: z
    .string()
    .refine((text) => zoneOf(text) !== null, 'must name a time zone, such as Europe/Budapest or America/Denver')
    .optional(),
  KAFKA_BROKERS: listOf(isBroker, 'must be host:port, or several with commas between').optional(),
  KAFKA_TOPIC: z
    .string()
    .regex(/^(?!\.\.?$)[\w.-]{1,200}$/, 'must be at most 200 letters, digits, dots, hyphens and underscores')
    .default('scorebook.events'),
  KAFKA_TLS: oneOf('true', 'false').optional(),
  KAFKA_TLS_CA_FILE: z.string().optional(),
  KAFKA_TLS_CERT_FILE: z.string().optional(),
  KAFKA_TLS_KEY_FILE: z.string().optional(),
  KAFKA_SASL_MECHANISM: z
    .string()
    .toLowerCase()
    .pipe(oneOf('plain', 'scram-sha-256', 'scram-sha-512'))
    .optional(),
  KAFKA_SASL_USERNAME: z.string().optional(),
  KAFKA_SASL_PASSWORD: z.string().optional(),
  SCOREBOOK_ADMIN_TOKEN: z
    .string()
    .regex(/^[!-~]+$/, 'must be plain ASCII without spaces, or no header could carry it')
    .optional(),
  SCOREBOOK_PUBLIC_URL: z
    .string()
    .refine(isOrigin, 'must look like https://club.example.org, with no path or password')
    .transform((text) => new URL(text).origin)
    .optional(),
  SCOREBOOK_TRUSTED_PROXIES: listOf(isRange, 'must be addresses or ranges, such as 127.0.0.1,10.0.0.0/8').optional(),
  SCOREBOOK_LOG_FORMAT: oneOf('text', 'json').optional(),
  SCOREBOOK_LOG_LEVEL: oneOf('debug', 'info', 'warn', 'error').optional(),
  SCOREBOOK_MONITOR_HOST: host.default('127.0.0.1'),
  SCOREBOOK_MONITOR_PORT: whole(0, LAST_PORT).optional(),
  SCOREBOOK_LIVE_LIMIT: whole(1, 100_000).optional(),
  SCOREBOOK_DRAIN_SECONDS: whole(0, 600).default(0),
  SCOREBOOK_SHUTDOWN_SECONDS: whole(1, 600).default(20),
  SCOREBOOK_BACKUP_DIR: z.string().optional(),
  SCOREBOOK_BACKUP_SECONDS: whole(0, 604_800).default(600),
  SCOREBOOK_BACKUP_KEEP: whole(2, 1000).default(20),
});
export type Environment = z.infer<typeof Environment>;

/** The engines bring their own variables and ranges. Each is tried alone, so that every bad one is named. */
function reviewFaults(variables: Variables): string[] {
  return Object.entries(variables).flatMap(([name, value]) => {
    try {
      reviewSettingsFrom({ [name]: value });
      return [];
    } catch (error) {
      return messageOf(error);
    }
  });
}

function kafkaFaults(given: Variables): string[] {
  const missing = TOGETHER.flatMap((names) => {
    const present = names.find((name) => given[name]);
    return present
      ? names.filter((name) => !given[name]).map((name) => `${name} must be set, since ${present} is.`)
      : [];
  });
  // Or the password would go out in the clear, from someone who thinks that it does not.
  const file = Object.keys(given).find((name) => /^KAFKA_TLS_(CA|CERT|KEY)_FILE$/.test(name));
  return file && !given.KAFKA_TLS ? [...missing, `KAFKA_TLS must be true, since ${file} is set.`] : missing;
}

/** An empty variable counts as not set. Throws one error that names every bad value. */
export function readEnvironment(variables: Variables = process.env): Environment {
  const given = Object.fromEntries(Object.entries(variables).filter(([, value]) => value));
  const { data, error } = Environment.safeParse(given);
  const faults = (error?.issues ?? []).map(({ path, message }) => {
    const name = String(path[0]);
    // With an @ it may be an address that has a password in it.
    const secret = SECRETS.includes(name) || given[name]?.includes('@');
    return `${name} ${message}${secret ? '' : `, and not ${JSON.stringify(given[name])}`}.`;
  });
  faults.push(...kafkaFaults(given), ...reviewFaults(given));
  if (!data || faults.length > 0) throw new OperatorError(faults.join('\n'));
  return data;
}
