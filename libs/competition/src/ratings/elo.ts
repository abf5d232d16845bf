import { FIRST_RATING, type RatingSystem } from './system';

// FIDE Handbook B.02. The rating period is the calendar month.

export interface Elo {
  /** As the month began. Every game of the month is rated with this. */
  readonly listed: number;
  /** Games that are still to be played, as the month began, before K falls from 40. */
  readonly gamesToSettle: number;
  readonly reached2400: boolean;
  readonly monthGames: number;
  /** The month's scores less the expected ones, in hundredths. */
  readonly monthSurplus: number;
}

/** The largest rating gap for which the stronger player expects 50%, 51% and so on. */
// prettier-ignore
const LARGEST_GAP = [
    3,  10,  17,  25,  32,  39,  46,  53,  61,  68,
   76,  83,  91,  98, 106, 113, 121, 129, 137, 145,
  153, 162, 170, 179, 188, 197, 206, 215, 225, 235,
  245, 256, 267, 278, 290, 302, 315, 328, 344, 357,
  374, 391, 411, 432, 456, 484, 517, 559, 619, 735,
  Infinity,
];
const NEWCOMER_GAMES = 30;
const GAP_CAP = 400;
const UNCAPPED_FROM = 2650;
const MOST_K_TIMES_GAMES = 700;

export function expectedPercent(own: number, opponent: number): number {
  const gap = Math.min(Math.abs(own - opponent), own < UNCAPPED_FROM ? GAP_CAP : Infinity);
  return 50 + Math.sign(own - opponent) * LARGEST_GAP.findIndex((largest) => gap <= largest);
}

function kOf({ gamesToSettle, reached2400, monthGames }: Elo): number {
  const k = gamesToSettle > 0 ? 40 : reached2400 ? 10 : 20;
  return k * monthGames > MOST_K_TIMES_GAMES ? Math.floor(MOST_K_TIMES_GAMES / monthGames) : k;
}

/** What would be listed if the month ended now. It is rounded once, halves away from zero. */
function liveRating(state: Elo): number {
  const hundredths = kOf(state) * state.monthSurplus;
  return state.listed + Math.sign(hundredths) * Math.round(Math.abs(hundredths) / 100);
}

function listedAt(listed: number, gamesToSettle: number, reached2400: boolean): Elo {
  return { listed, gamesToSettle, reached2400: reached2400 || listed >= 2400, monthGames: 0, monthSurplus: 0 };
}

export const elo: RatingSystem<Elo> = {
  start: (outside) =>
    listedAt(outside?.rating ?? FIRST_RATING, outside?.provisional === false ? 0 : NEWCOMER_GAMES, false),
  age: (state, lastPlayed, day) =>
    lastPlayed.slice(0, 7) === day.slice(0, 7)
      ? state
      : listedAt(liveRating(state), Math.max(state.gamesToSettle - state.monthGames, 0), state.reached2400),
  rate(own, opponent, { score }) {
    const expected = expectedPercent(own.listed, opponent.listed);
    const state = { ...own, monthGames: own.monthGames + 1, monthSurplus: own.monthSurplus + 100 * score - expected };
    const working = {
      listed: own.listed,
      opponentRating: opponent.listed,
      expected: expected / 100,
      score,
      k: kOf(state),
      monthGames: state.monthGames,
      monthSurplus: state.monthSurplus / 100,
    };
    return { state, working };
  },
  show: (state) => ({
    rating: liveRating(state),
    deviation: null,
    provisional: state.gamesToSettle > state.monthGames,
  }),
};
