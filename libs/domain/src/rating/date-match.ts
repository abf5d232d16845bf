import { readDate } from '@scorebook/calendar';
import { ok, refuser, type Result } from '@scorebook/games-core';
import type { English } from '../messages';
import { refuse as refuseInDomain } from '../refusals';
import { isFutureDay } from '../match/days';
import type { MatchEvent } from '../match/events';
import { UNKNOWN_DATE } from '../match/play-date';
import type { MatchState } from '../match/state';

const refuse = refuser<English, 'match-date'>('match-date', {
  'no-such-date': 'rule',
  'dated-by-play': 'rule',
  'no-result-to-date': 'rule',
  'date-reason-needed': 'rule',
});

/** An official gives a match its date, which may move it among the rated games. Adding precision needs no reason. */
export function dateMatch(state: MatchState, playedOn: string, note: string | null, now: string): Result<MatchEvent[]> {
  if (!state.result) return refuse('no-result-to-date');
  if (state.origin === 'online') return refuse('dated-by-play');
  if (readDate(playedOn) !== playedOn) return refuse('no-such-date', { date: playedOn });
  if (isFutureDay(playedOn, now)) return refuseInDomain('played-in-future', { day: playedOn });
  if (playedOn === state.playedOn) return ok([]);
  const onlyAdds = state.playedOn === UNKNOWN_DATE || playedOn.startsWith(state.playedOn);
  if (!onlyAdds && note === null) return refuse('date-reason-needed', { date: state.playedOn });
  return ok([{ type: 'match.dated', data: { playedOn, ...(note !== null && { note }) } }]);
}
