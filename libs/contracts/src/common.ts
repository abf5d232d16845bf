import { LIMITS } from '@scorebook/games-core';
import { z } from 'zod';

/** Control characters and lone surrogates cannot be shown, and the database cannot store all of them. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}]/u;

function text(limit: number, printable: (value: string) => string): z.ZodString {
  return z
    .string()
    .trim()
    .min(1, 'must not be empty')
    .max(limit, `must be at most ${limit} characters`)
    .refine((value) => !UNPRINTABLE.test(printable(value)), 'must not contain control characters');
}

export const Name = text(LIMITS.nameLength, (value) => value);
export const Note = text(LIMITS.noteLength, (value) => value.replace(/[\r\n\t]/g, ''));
export const Id = z.string().regex(/^[\w-]{1,64}$/, 'must be an id that this club gave out');
export const Slug = z.string().regex(/^[\w-]{1,40}$/, 'must be a short word of letters, digits and hyphens');
export const Day = z.iso.date();
export const PlayDate = z
  .string()
  .regex(/^\d{4}(-\d\d){0,2}$/)
  .nullable()
  .describe('A day, a month or a year. Null when unknown');
export const Instant = z.iso.datetime();
export const Seat = z.union([z.literal(0), z.literal(1)]);
const Points = z.number().min(0).max(Number.MAX_SAFE_INTEGER).multipleOf(0.5);
export const Score = z.tuple([Points, Points]);
export const Params = z.record(z.string(), z.union([z.string(), z.number()]));

export const Person = z
  .object({
    id: Id,
    name: z.string().nullable().describe('Null once erased, or where a file named nobody'),
    member: z.boolean().describe('False for a guest, such as an outsider named in an imported file'),
  })
  .meta({ id: 'Person' });
export type Person = z.infer<typeof Person>;

export const Created = z.object({ id: Id });
export type Created = z.infer<typeof Created>;

export const PageQuery = z.object({
  limit: z.coerce.number<number>().int().min(1).max(2000).default(100),
  after: z
    .string()
    .regex(/^[\w.:-]{1,100}$/, 'must be the `next` of an earlier page')
    .optional(),
});
export type PageQuery = z.infer<typeof PageQuery>;

export interface Page<Item> {
  items: Item[];
  next: string | null;
}

export function pageOf<Item>(item: z.ZodType<Item>): z.ZodType<Page<Item>> {
  return z.object({ items: z.array(item), next: z.string().nullable() });
}

/** RFC 9457 problem details. */
export const Problem = z
  .object({
    type: z.string(),
    title: z.string(),
    status: z.int(),
    code: z.string(),
    detail: z.string().describe('A plain sentence, ready to show'),
    params: Params,
  })
  .meta({ id: 'Problem' });
export type Problem = z.infer<typeof Problem>;

export function isTimeZone(timeZone: string): boolean {
  try {
    return Boolean(new Intl.DateTimeFormat('en', { timeZone }));
  } catch {
    return false;
  }
}

export const TimeZone = z.string().max(64).refine(isTimeZone, 'must be a time zone, such as Europe/Budapest');
