import { isForfeit } from '../match/rule';
import { isDecided, type MatchState } from '../match/state';

export const UNRATED_REASONS = [
  'no-result',
  'forfeit',
  'one-device',
  'unlimited',
  'set-up-position',
  'marked',
  'guest',
] as const;
export type UnratedReason = (typeof UNRATED_REASONS)[number];

/** Null for a match that is rated as long as both players are members. A merge can make a guest into one. */
export function whyUnrated(state: MatchState): Exclude<UnratedReason, 'guest'> | null {
  const { settings, fixture } = state;
  if (isForfeit(state)) return 'forfeit';
  if (state.oneDevice) return 'one-device';
  if (settings.length === 0) return 'unlimited';
  // A tournament's game stays rated whatever position its file starts from.
  if ('position' in settings && settings.position !== null && fixture === null) return 'set-up-position';
  if (!isDecided(state)) return 'no-result';
  return state.unrated ? 'marked' : null;
}
