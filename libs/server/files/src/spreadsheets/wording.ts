import { RefusalError, refuser, type Params, type Refusal } from '@scorebook/games-core';
import type { English } from '../messages';
import type { TableKind } from './table';

type Code = keyof English['spreadsheet'];

const word = refuser<English, 'spreadsheet'>('spreadsheet', {
  'not-a-table': 'rule',
  'old-workbook': 'rule',
  'damaged-workbook': 'rule',
  'no-such-sheet': 'rule',
  'column-not-placed': 'rule',
  'column-without-heading': 'rule',
  'column-repeated': 'rule',
  'sheet-not-read': 'rule',
  'row-open-quote': 'rule',
  'row-too-wide': 'rule',
});

const LONGEST_QUOTED = 60;

/** With long cells cut short. */
export function brief<Value>(params: Readonly<Record<string, Value>>): Record<string, Value | string> {
  return Object.fromEntries(
    Object.entries(params).map(([key, value]) => [
      key,
      typeof value === 'string' && value.length > LONGEST_QUOTED
        ? `${[...value].slice(0, LONGEST_QUOTED).join('')}…`
        : value,
    ]),
  );
}

/** Something to report, which stops no other row. */
export function sheetProblem(code: Code, params: Params = {}): Refusal {
  return word(code, brief(params)).refusal;
}

export function unreadableAs({ name }: TableKind, code: Code, params?: Params): RefusalError {
  const problem = sheetProblem(code, params);
  return new RefusalError({ ...problem, code: `${name}-${code}`, shownAs: problem });
}
