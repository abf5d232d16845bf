import { isLoss, ranked, rankPlayers, type Crosstable } from '@scorebook/competition';
import type { Place } from './format';
import { isGone, type Stage } from './stage';

/** Ranks the places again, with the disqualified last. */
export function rankedBy(stage: Stage, places: readonly Place[], compare: (a: Place, b: Place) => number): Place[] {
  const disqualified = new Set(places.filter(({ player }) => stage.entryOf(player)?.status === 'disqualified'));
  const barred = (place: Place): number => Number(disqualified.has(place));
  return ranked(places, (a, b) => barred(a) - barred(b) || compare(a, b));
}

/** By points and tie-breaks, with the disqualified last. */
export function tablePlaces(stage: Stage, table: Crosstable): Place[] {
  const roundsOf = new Map(table.players.map(({ id, rounds }) => [id, rounds]));
  const places = rankPlayers(table, stage.rules.tiebreaks).map((row): Place => {
    const rounds = roundsOf.get(row.player) ?? [];
    const count = (outcome: string): number =>
      rounds.filter((entry) => entry && entry.type !== 'bye' && entry.outcome === outcome).length;
    const { player, rank, points, team, tiebreaks, decidedBy } = row;
    // In Node 20, adding fields after a leading spread is many times slower.
    return {
      player,
      rank,
      points,
      team,
      tiebreaks,
      decidedBy,
      won: count('win'),
      drawn: count('draw'),
      lost: rounds.filter(isLoss).length,
      section: 'main',
      round: rounds.findLastIndex((entry) => entry && entry.type !== 'bye') + 1,
      out: isGone(stage.entryOf(row.player)),
      wonSection: false,
    };
  });
  return rankedBy(stage, places, (a, b) => a.rank - b.rank);
}
