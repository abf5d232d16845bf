import { z } from 'zod';
import { Name, Params } from './common';
import { MemberDetails, NameOrder } from './people';

export const RosterField = z.enum([
  'name',
  'familyName',
  'givenName',
  'born',
  'email',
  'phone',
  'outsideId',
  'outsideRating',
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
  sheet: z.coerce.number().int().min(1).optional(),
  headingRow: z.coerce.number().int().min(0).optional().describe('0 for a file without headings'),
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
      publicName: z.string(),
      categories: z.array(z.string()),
      details: MemberDetails,
    }),
  ),
}).meta({ id: 'RosterPreview' });
export type RosterPreview = z.infer<typeof RosterPreview>;

export const RosterExportQuery = z.object({ language: z.enum(['en', 'hu']).default('en').describe('Of the headings') });
export type RosterExportQuery = z.infer<typeof RosterExportQuery>;
