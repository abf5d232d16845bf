import { brief } from '@scorebook/files';
import { refuser, type Refusal, type Refused } from '@scorebook/games-core';
import { catalogue, type MessageParams } from '@scorebook/messages';
import type { English } from '../../messages';

export type TableCode = keyof English['result-table'];

/** From `bye-left-out` on, each ends the sentence of `row-left-out`. */
const word = refuser<English, 'result-table'>('result-table', {
  'table-empty': 'rule',
  'table-too-large': 'too-large',
  'table-is-roster': 'rule',
  'table-kind-needed': 'rule',
  'table-no-players': 'rule',
  'table-no-results': 'rule',
  'column-guessed': 'rule',
  'filled-down': 'rule',
  'row-not-a-game': 'rule',
  'rows-undated': 'rule',
  'date-ambiguous': 'rule',
  'length-from-score': 'rule',
  'length-not-given': 'rule',
  'variant-not-given': 'rule',
  'colours-not-given': 'rule',
  'row-left-out': 'rule',
  'bye-left-out': 'rule',
  'row-of-other-game': 'rule',
  'player-missing': 'rule',
  'not-a-name': 'rule',
  'row-date-unreadable': 'rule',
  'row-date-future': 'rule',
  'result-missing': 'rule',
  'result-unreadable': 'rule',
  'result-one-number': 'rule',
  'result-impossible': 'rule',
  'result-contradicts-winner': 'rule',
  'winner-unknown': 'rule',
  'score-became-date': 'rule',
  'length-unreadable': 'rule',
});

export const columnName = catalogue<English, 'result-columns'>('result-columns');

export function refuse(code: TableCode, params: MessageParams = {}): Refused {
  return word(code, brief(params));
}

export function problem(code: TableCode, params?: MessageParams): Refusal {
  return refuse(code, params).refusal;
}

export function inRow(row: number, cause: Refusal): Refusal {
  return { ...cause, params: { ...cause.params, row }, shownAs: problem('row-left-out', { row, cause }) };
}
