import type { PlayerRequest, TournamentEvent } from './events';
import type { RequestState } from './state';

function sameRequest(first: PlayerRequest, second: PlayerRequest): boolean {
  return first.player === second.player && first.type === second.type && first.round === second.round;
}

/** A request also ends when it is granted, or when there is no longer anything to grant. */
export function evolveRequests(
  requests: readonly RequestState[],
  { type, data }: TournamentEvent,
  at: string,
): readonly RequestState[] {
  const except = (ended: (request: RequestState) => boolean): RequestState[] => requests.filter((each) => !ended(each));
  switch (type) {
    case 'tournament.request-made':
      return [...except((each) => sameRequest(each, data)), { ...data, at, declined: false }];
    case 'tournament.request-closed':
      return data.outcome === 'declined'
        ? requests.map((each) => (each.number === data.number ? { ...each, declined: true } : each))
        : except(({ number }) => number === data.number);
    case 'tournament.bye-set':
      return except((each) => data.bye !== null && each.player === data.player && each.round === data.round);
    case 'tournament.player-entered':
      return except((each) => each.player === data.player && each.type === 'entry');
    case 'tournament.entry-changed':
      if (data.status === undefined || data.status === 'absent') return requests;
      return except(
        (each) => each.player === data.player && each.type === (data.status === 'active' ? 'entry' : 'bye'),
      );
    case 'tournament.registration-set':
      return except((each) => data.checkedIn && each.player === data.player && each.type === 'entry');
    case 'tournament.registration-cancelled':
      return except(({ player }) => player === data.player);
    case 'tournament.round-published':
      return except(({ round }) => round !== null && round < data.round);
    case 'tournament.finished':
    case 'tournament.cancelled':
      return except((each) => each.type !== 'call');
    default:
      return requests;
  }
}
