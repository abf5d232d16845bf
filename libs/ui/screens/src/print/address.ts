import type { Moment } from '../api/tournaments';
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

export function printUrl(id: string, sheet?: SheetName, moment: Moment = {}): string {
  return withQuery(routes.print, { id, sheet, ...moment });
}
