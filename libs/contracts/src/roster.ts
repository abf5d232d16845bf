import { LANGUAGES } from '@scorebook/messages';
import { z } from 'zod';
import { Id, Name, Params, Slug } from './common';
import { MemberDetails, NameOrder } from './people';

export const RosterField = z.enum([
  'name',
  'familyName',
  'givenName',
  'middleName',
  'particle',
  'nameEnd',
  'born',
  'email',
  'phone',
  'outsideId',
  'outsideRating',
  'fideId',
  'nationalId',
  'fideName',
  'title',
  'federation',
  'sex',
  'club',
  'fideStandard',
  'fideRapid',
  'fideBlitz',
  'otherRatings',
  'categories',
  'ageGroup',
  'child',
  'shortName',
  'namesake',
  'ignored',
]);
export type RosterField = z.infer<typeof RosterField>;

export const DateOrder = z.enum(['day-first', 'month-first', 'year-first']);
export type DateOrder = z.infer<typeof DateOrder>;

const Labels = z
  .string()
  .max(4000)
  .transform((list) => list.toLowerCase().split(','));

/** Whatever is left out is worked out from the file. */
export const RosterQuery = z.object({
  filename: Name.optional(),
  encoding: Slug.optional().describe('Of a CSV file, such as windows-1250'),
  sheet: z.coerce.number<number>().int().min(1).optional(),
  headingRow: z.coerce.number<number>().int().min(0).optional().describe('0 for a file without headings'),
  columns: z
    .string()
    .transform((list) => list.split(','))
    .pipe(z.array(RosterField))
    .optional()
    .describe('What each column holds, from the left, as in name,ignored,born'),
  dates: DateOrder.optional(),
  names: NameOrder.optional().describe('Of the parts of a whole name, or how they are joined'),
  children: Labels.optional().describe('Age groups that are children, with commas'),
  adults: Labels.optional().describe('Age groups that are not'),
  same: z
    .string()
    .transform((list) =>
      list
        .split(',')
        .flatMap((pair) => (pair ? { row: Number(pair.split(':')[0]), member: pair.split(':')[1] ?? '' } : [])),
    )
    .pipe(z.array(z.object({ row: z.int().min(1), member: Id })))
    .optional()
    .describe('The members whom some rows mean, although no name or id matches, as in 4:ID,9:ID'),
});
export type RosterQuery = z.infer<typeof RosterQuery>;

export const RosterProblem = z.object({
  row: z.int().nullable().describe('Null for a problem of a whole column or file'),
  code: z.string(),
  message: z.string(),
  params: Params,
});
export type RosterProblem = z.infer<typeof RosterProblem>;

export const RosterReport = z
  .object({
    added: z.int(),
    skipped: z.int().describe('Rows of existing members, and rows that repeat an earlier one'),
    updated: z.int().describe('Existing members who gained a detail that was missing'),
    refused: z.int().describe('Rows that could not be used'),
    problems: z.array(RosterProblem),
  })
  .meta({ id: 'RosterReport' });
export type RosterReport = z.infer<typeof RosterReport>;

export const RosterPreview = RosterReport.extend({
  encoding: z
    .object({ name: z.string(), others: z.array(z.string()), affected: z.array(z.string()).describe('Some names') })
    .optional()
    .describe('Of a CSV file'),
  sheets: z.array(z.string()),
  sheet: z.int(),
  headingRow: z.int(),
  names: NameOrder,
  datesDependOnOrder: z.boolean(),
  columns: z.array(z.object({ letter: z.string(), heading: z.string(), example: z.string(), field: RosterField })),
  ageGroups: z.array(
    z.object({
      label: z.string(),
      rows: z.int(),
      children: z.boolean(),
      doubtful: z.boolean().describe('It counts as children only because it could not be read'),
    }),
  ),
  rows: z.array(
    z.object({
      row: z.int(),
      status: z.enum(['added', 'updated', 'existing', 'repeated']),
      name: z.string(),
      written: z.string().describe('The name as the row has it'),
      near: z
        .array(z.object({ id: Id, name: z.string(), born: z.string().nullable() }))
        .describe('Members of a like name, whom `same` may choose'),
      publicName: z.string(),
      categories: z.array(z.string()),
      details: MemberDetails,
    }),
  ),
}).meta({ id: 'RosterPreview' });
export type RosterPreview = z.infer<typeof RosterPreview>;

export const RosterExportQuery = z.object({ language: z.enum(LANGUAGES).default('en').describe('Of the headings') });
export type RosterExportQuery = z.infer<typeof RosterExportQuery>;
