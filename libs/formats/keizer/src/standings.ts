import { isLoss } from '@scorebook/competition';
import { isGone, rankedBy, type Place, type Stage } from '@scorebook/formats-core';
import type { KeizerRules } from './rules';
import { compareScores, rankingOf, scoreOf, type Ranked } from './season';

/** Before the first round the seeding decides. Someone who has left, or is yet to start, is level with nobody. */
function areLevel(a: Ranked, b: Ranked, round: number): boolean {
  return round > 0 && a.scored?.round === round && b.scored?.round === round && compareScores(a, b) === 0;
}

export function standingsOf(stage: Stage<KeizerRules>): Place[] {
  let rank = 0;
  const places = rankingOf(stage).map((row, index, rows): Place => {
    const above = rows[index - 1];
    if (!above || !areLevel(above, row, stage.throughRound)) rank = index + 1;
    const { id, rounds } = row.card;
    const count = (outcome: string): number =>
      rounds.filter((entry) => entry && entry.type !== 'bye' && entry.outcome === outcome).length;
    return {
      player: id,
      rank,
      points: scoreOf(row),
      value: row.value,
      tiebreaks: {},
      decidedBy: null,
      won: count('win'),
      drawn: count('draw'),
      lost: rounds.filter(isLoss).length,
      section: 'main',
      round: rounds.findLastIndex((entry) => entry && entry.type !== 'bye') + 1,
      out: isGone(stage.entryOf(id)),
      wonSection: false,
    };
  });
  return rankedBy(stage, places, (a, b) => a.rank - b.rank);
}
