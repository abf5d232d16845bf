import { brief } from '@scorebook/files';
import { RefusalError, refuser, type Params, type Refusal } from '@scorebook/games-core';
import type { English } from '../messages';

export type RosterCode = keyof English['roster'];

const word = refuser<English, 'roster'>('roster', {
  'roster-empty': 'rule',
  'roster-too-large': 'too-large',
  'roster-no-names': 'rule',
  'names-guessed': 'rule',
  'name-missing': 'rule',
  'not-a-name': 'rule',
  'label-row': 'rule',
  'maybe-label': 'rule',
  'id-of-other-name': 'rule',
  'ids-count-rows': 'rule',
  'row-repeated': 'rule',
  'namesakes-unclear': 'rule',
  'too-many-namesakes': 'rule',
  'date-ambiguous': 'rule',
  'bad-born': 'rule',
  'bad-email': 'rule',
  'bad-rating': 'rule',
  'bad-fide-id': 'rule',
  'bad-title': 'rule',
  'bad-federation': 'rule',
  'bad-sex': 'rule',
  'bad-ratings': 'rule',
  'bad-category': 'rule',
  'rounded-number': 'rule',
  'value-too-long': 'rule',
});

/** Something to report, which stops no other row. */
export function problem(code: RosterCode, params: Params = {}): Refusal {
  return word(code, brief(params)).refusal;
}

export function unreadable(code: RosterCode, params?: Params): RefusalError {
  return new RefusalError(problem(code, params));
}
