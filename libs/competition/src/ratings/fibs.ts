import { FIRST_RATING, type RatingSystem } from './system';

export interface Fibs {
  readonly rating: number;
  /** The lengths of the matches played, added up. */
  readonly experience: number;
}

/** From here on K is 1. */
const SEASONED = 400;

export const fibs: RatingSystem<Fibs> = {
  start: (outside) => ({
    rating: outside?.rating ?? FIRST_RATING,
    experience: outside?.provisional === false ? SEASONED : 0,
  }),
  age: (state) => state,
  rate(own, opponent, { score, length }) {
    const experience = own.experience + length;
    const k = Math.max(1, 5 - experience / 100);
    const expected = 1 / (1 + 10 ** (((opponent.rating - own.rating) * Math.sqrt(length)) / 2000));
    return {
      state: { rating: own.rating + 4 * k * Math.sqrt(length) * (score - expected), experience },
      working: { opponentRating: opponent.rating, length, experience, k, expected, score },
    };
  },
  show: ({ rating, experience }) => ({ rating, deviation: null, provisional: experience < SEASONED }),
};
