import { ok, type Game, type Result } from '@scorebook/games-core';
import { refuse } from '../refusals';
import type { Score } from './events';

/** A recorded score as people give it, with halves. */
export function inPoints({ scoreScale }: Game, [first, second]: Score): [number, number] {
  return [first / scoreScale, second / scoreScale];
}

export function fromPoints({ scoreScale }: Game, [first, second]: Score): Result<Score> {
  const score = [first * scoreScale, second * scoreScale] as const;
  return score.every(Number.isSafeInteger) ? ok(score) : refuse('no-half-points');
}

export function turnedRound([first, second]: Score): Score {
  return [second, first];
}
