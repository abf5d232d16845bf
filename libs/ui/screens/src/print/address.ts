import { routes, withQuery } from '../routes';

export const SHEETS = [
  'check-in',
  'pairings',
  'names',
  'slips',
  'score-sheets',
  'match-cards',
  'standings',
  'crosstable',
  'bracket',
  'prizes',
] as const;
export type SheetName = (typeof SHEETS)[number];

export function printUrl(id: string, sheet?: SheetName, round?: number): string {
  return withQuery(routes.print, { id, sheet, round });
}
