import { FIRST_RATING, type RatingSystem } from './system';

// The steps and symbols are those of Mark Glickman's "Example of the Glicko-2 system".

export interface Glicko {
  readonly rating: number;
  readonly deviation: number;
  readonly volatility: number;
}

const SCALE = 173.7178;
const TAU = 0.5;
const TOLERANCE = 0.000001;
const NEWCOMER: Glicko = { rating: FIRST_RATING, deviation: 350, volatility: 0.06 };
const PROVISIONAL_ABOVE = 110;
const OUTSIDE_DEVIATION = { established: 100, provisional: 200 };
const WEEK_MS = 7 * 24 * 60 * 60 * 1000;

function weightOf({ deviation }: Glicko): number {
  return 1 / Math.sqrt(1 + (3 * (deviation / SCALE) ** 2) / Math.PI ** 2);
}

function expectedScore(own: Glicko, opponent: Glicko): number {
  const expected = 1 / (1 + Math.exp((-weightOf(opponent) * (own.rating - opponent.rating)) / SCALE));
  // Rounding to exactly 0 or 1 would make the variance infinite.
  return Math.min(Math.max(expected, 1e-9), 1 - 1e-9);
}

/** Step 5, by the Illinois algorithm. */
function nextVolatility(sigma: number, phi: number, variance: number, delta: number): number {
  const start = Math.log(sigma ** 2);
  const spread = phi ** 2 + variance;
  const f = (x: number): number =>
    (Math.exp(x) * (delta ** 2 - spread - Math.exp(x))) / (2 * (spread + Math.exp(x)) ** 2) - (x - start) / TAU ** 2;
  let a = start;
  let b = delta ** 2 > spread ? Math.log(delta ** 2 - spread) : start - TAU;
  if (delta ** 2 <= spread) while (f(b) < 0) b -= TAU;
  let [fa, fb] = [f(a), f(b)];
  while (Math.abs(b - a) > TOLERANCE) {
    const c = a + ((a - b) * fa) / (fb - fa);
    const fc = f(c);
    if (fc * fb <= 0) [a, fa] = [b, fb];
    else fa /= 2;
    [b, fb] = [c, fc];
  }
  return Math.exp(a / 2);
}

/** One rating period with at least one game. */
export function glickoPeriod(own: Glicko, games: readonly { opponent: Glicko; score: number }[]): Glicko {
  let [information, surprise] = [0, 0];
  for (const { opponent, score } of games) {
    const [weight, expected] = [weightOf(opponent), expectedScore(own, opponent)];
    information += weight ** 2 * expected * (1 - expected);
    surprise += weight * (score - expected);
  }
  const phi = own.deviation / SCALE;
  const volatility = nextVolatility(own.volatility, phi, 1 / information, surprise / information);
  const nextPhi = 1 / Math.sqrt(1 / (phi ** 2 + volatility ** 2) + information);
  return {
    rating: own.rating + SCALE * nextPhi ** 2 * surprise,
    deviation: Math.min(SCALE * nextPhi, NEWCOMER.deviation),
    volatility,
  };
}

/** Each game is a rating period, and so is each whole week without one. */
export const glicko2: RatingSystem<Glicko> = {
  start: (outside) =>
    outside
      ? {
          ...NEWCOMER,
          rating: outside.rating,
          deviation: OUTSIDE_DEVIATION[outside.provisional ? 'provisional' : 'established'],
        }
      : NEWCOMER,
  age(state, lastPlayed, day) {
    const weeks = Math.floor((Date.parse(day) - Date.parse(lastPlayed)) / WEEK_MS);
    if (weeks <= 0) return state;
    const deviation = Math.sqrt(state.deviation ** 2 + weeks * (SCALE * state.volatility) ** 2);
    return { ...state, deviation: Math.min(deviation, NEWCOMER.deviation) };
  },
  rate(own, opponent, { score }) {
    const state = glickoPeriod(own, [{ opponent, score }]);
    const weight = weightOf(opponent);
    const working = {
      opponentRating: opponent.rating,
      opponentDeviation: opponent.deviation,
      deviationBefore: own.deviation,
      deviationAfter: state.deviation,
      volatility: state.volatility,
      weight,
      expected: expectedScore(own, opponent),
      score,
      factor: (state.deviation ** 2 / SCALE) * weight,
    };
    return { state, working };
  },
  show: ({ rating, deviation }) => ({ rating, deviation, provisional: deviation > PROVISIONAL_ABOVE }),
};
