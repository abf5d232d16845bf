import { groupedBy, isOfOtherYear } from '@scorebook/records';
import { roundNumberOf } from '@scorebook/tournament-files';
import type { PlannedGame } from './verdicts';

function roundKey({ game: { event, playedOn, round } }: PlannedGame): string {
  return JSON.stringify([event, playedOn?.slice(0, 4), roundNumberOf(round)]);
}

/**
 * Two people may meet in the same round of a yearly event again. A game is matched to a fixture of another year, as one
 * entered late, only if at least half of its round's games match fixtures.
 */
export function releaseOtherYears(games: readonly PlannedGame[]): void {
  for (const round of groupedBy(games, roundKey).values()) {
    const old = round.filter(({ game, stored }) => stored?.fixture && !game.ownId && isOfOtherYear(game, stored));
    if (2 * round.filter(({ stored }) => stored?.fixture).length < round.length)
      for (const planned of old) planned.stored = null;
  }
}
