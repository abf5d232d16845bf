import { readDate } from '@scorebook/calendar';
import { ok, refuser, type Result } from '@scorebook/games-core';
import { refuse as refuseInDomain } from '../refusals';
import { isFutureDay } from '../match/days';
import type { MatchEvent } from '../match/events';
import { UNKNOWN_DATE } from '../match/play-date';
import type { MatchState } from '../match/state';

const refuse = refuser(
  {
    'no-such-date': ['rule', 'There is no such date as {date}.'],
    'dated-by-play': ['rule', 'This match was played online, so its date is on record.'],
    'no-result-to-date': ['rule', 'This match has no result yet. Give the date with the result.'],
    'date-reason-needed': ['rule', 'This replaces the date {date}. Give a reason.'],
  },
  {
    'no-such-date': 'Ilyen dátum nincs: {date}.',
    'dated-by-play': 'Ezt a mérkőzést online játszották, ezért a dátuma ismert.',
    'no-result-to-date': 'Ennek a mérkőzésnek még nincs eredménye. A dátumot az eredménnyel együtt add meg.',
    'date-reason-needed': 'Ezzel lecseréled ezt a dátumot: {date}. Írj indoklást.',
  },
);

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
