import type { Calculation } from './arithmetic';
import * as opponents from './buchholz';
import { suitsRoundRobin } from './codes';
import { directEncounter } from './direct-encounter';
import { koya } from './koya';
import type { PlayerTiebreak, Tiebreak } from './model';
import * as ratings from './opponent-ratings';
import * as own from './own-results';
import type { Scorecard, Scorecards } from './scorecards';
import { solkoff, solkoffFull, solkoffMedian, solkoffPlus, solkoffShort } from './solkoff';

type Calculator = (card: Scorecard, cards: Scorecards) => Calculation;

export const NO_VALUE: Calculation = { value: null, method: 'sum', terms: [] };

const CALCULATORS: Readonly<Partial<Record<Tiebreak, Calculator>>> = {
  BH: opponents.buchholz,
  'BH-C1': opponents.buchholzCutOne,
  'BH-C2': opponents.buchholzCutTwo,
  'BH-M1': opponents.buchholzMedian,
  FB: opponents.foreBuchholz,
  AOB: opponents.averageOfOpponentsBuchholz,
  SB: opponents.sonnebornBerger,
  'SB-C1': opponents.sonnebornBergerCut,
  KS: koya,
  ARO: ratings.averageRating,
  'ARO-C1': ratings.averageRatingCut,
  TPR: ratings.performanceRating,
  WIN: own.wins,
  WON: own.gamesWon,
  BPG: own.gamesWithBlack,
  BWG: own.gamesWonWithBlack,
  PS: own.progressiveScore,
  'PS-C1': own.progressiveScoreCut,
  SOL: solkoff,
  'SOL-M': solkoffMedian,
  'SOL-S': solkoffShort,
  'SOL-F': solkoffFull,
  'SOL-P': solkoffPlus,
  PD: own.pointDifference,
} satisfies Record<Exclude<PlayerTiebreak, 'DE'>, Calculator>;

/** Works a tie-break out for the members of a group that is level on everything before it. */
export function calculatorFor(
  tiebreak: Tiebreak,
  group: readonly Scorecard[],
  cards: Scorecards,
): (card: Scorecard) => Calculation {
  if (tiebreak === 'DE') return directEncounter(group, cards);
  if (!cards.swiss && !suitsRoundRobin(tiebreak)) return () => NO_VALUE;
  return (card) => CALCULATORS[tiebreak]?.(card, cards) ?? NO_VALUE;
}
