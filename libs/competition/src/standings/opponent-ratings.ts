import { averaged, meanOf, withoutLowest, type Calculation } from './arithmetic';
import type { Term } from './model';
import { playedGamesOf, termOf, type RoundResult, type Scorecard, type Scorecards } from './scorecards';

/** FIDE's rating difference (B.02) for a score of 50%, 51% and so on to 100%. */
// prettier-ignore
const RATING_DIFFERENCE = [
    0,   7,  14,  21,  29,  36,  43,  50,  57,  65,
   72,  80,  87,  95, 102, 110, 117, 125, 133, 141,
  149, 158, 166, 175, 184, 193, 202, 211, 220, 230,
  240, 251, 262, 273, 284, 296, 309, 322, 336, 351,
  366, 383, 401, 422, 444, 470, 501, 538, 589, 677,
  800,
];

export function ratingDifference(percent: number): number {
  return Math.sign(percent - 50) * (RATING_DIFFERENCE[Math.abs(percent - 50)] ?? 0);
}

/** One unrated entrant voids the rating tie-breaks of all (C.07, Art. 10). */
const UNRATED: Calculation = { value: null, method: 'mean', terms: [], missing: 'unrated-players' };

function ratingsMet(card: Scorecard): Term[] {
  return playedGamesOf(card).map((game) => termOf(game, game.opponent.rating ?? 0));
}

export function averageRating(card: Scorecard, { allRated }: Scorecards): Calculation {
  return allRated ? averaged(ratingsMet(card), 0) : UNRATED;
}

export function averageRatingCut(card: Scorecard, { allRated }: Scorecards): Calculation {
  return allRated ? averaged(withoutLowest(ratingsMet(card)), 0) : UNRATED;
}

/** A performance counts 1, ½ and 0, whatever the event pays. */
function shareOf({ entry }: RoundResult): number {
  return entry.type === 'game' && entry.outcome ? { win: 1, draw: 0.5, loss: 0 }[entry.outcome] : 0;
}

export function performanceRating(card: Scorecard, cards: Scorecards): Calculation {
  const average = averageRating(card, cards);
  const mean = average.value;
  if (mean === null) return { ...average, method: 'performance' };
  const share = meanOf(playedGamesOf(card).map(shareOf), 2);
  const difference = ratingDifference(Math.round(share * 100));
  return { ...average, value: mean + difference, method: 'performance', performance: { mean, share, difference } };
}
