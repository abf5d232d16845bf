import { UNKNOWN_DATE } from '../match/play-date';
import { isForfeit } from '../match/rule';
import { isDecided, type MatchState } from '../match/state';

export const UNRATED_REASONS = [
  'no-result',
  'forfeit',
  'penalty',
  'one-device',
  'unlimited',
  'set-up-position',
  'marked',
  'one-sided',
  'guest',
  'undated',
  'doubles',
  'practice',
] as const;
export type UnratedReason = (typeof UNRATED_REASONS)[number];

/** Whether the record shows that the match ended before each player had moved in any of its games. */
function isOneSided(state: MatchState): boolean {
  const { game, play, origin, fixture, ruling, flagged, lastGame, settings } = state;
  const movers = game.movers?.(play) ?? 2;
  if (origin === 'result-only' || movers === 2) return false;
  // A fixture's entered result comes from the table, unless the moves online give it too. A friendly has no table.
  if (origin === 'online') return !fixture || !ruling || game.outcome(play)?.winner === ruling.winner;
  // A file or a sheet may give only the result, or only a part of the game.
  const isSetUp = 'position' in settings && settings.position !== null;
  return movers === 1 && lastGame !== null && !flagged && !isSetUp;
}

/** Null for a match that is rated as long as both players are members. A merge can make a guest into one. */
export function whyUnrated(state: MatchState, bothMoved = false): Exclude<UnratedReason, 'guest' | 'practice'> | null {
  const { settings, fixture } = state;
  if (isForfeit(state)) return 'forfeit';
  if (state.result?.reason === 'penalty') return 'penalty';
  if (state.oneDevice) return 'one-device';
  if (state.partners) return 'doubles';
  if (settings.length === 0) return 'unlimited';
  // A tournament's game stays rated whatever position its file starts from.
  if ('position' in settings && settings.position !== null && fixture === null) return 'set-up-position';
  if (!isDecided(state)) return 'no-result';
  if (state.unrated || state.inUnratedEvent) return 'marked';
  if (!bothMoved && isOneSided(state)) return 'one-sided';
  return state.playedOn === UNKNOWN_DATE ? 'undated' : null;
}
