import {
  newCareer,
  rateGame,
  type Career,
  type OutsideRating,
  type RatingChange,
  type RatingSystemName,
} from '@scorebook/competition';
import type { BySeat } from '@scorebook/games-core';
import { dayOfTurn, LAST_TURN } from './pools';
import { scoreIn, type MatchResult } from './results';

export type RatedResult = Pick<MatchResult, 'id' | 'turn' | 'firstPlayer' | 'secondPlayer' | 'winner' | 'length'>;

/** A player's career just after one result. */
export interface RatingStep {
  readonly result: RatedResult;
  readonly career: Career;
  readonly previous: RatingStep | undefined;
}

export function rateResult(
  result: Pick<RatedResult, 'turn' | 'length' | 'winner'>,
  [first, second]: BySeat<Career>,
): BySeat<RatingChange> {
  const { length } = result;
  const day = dayOfTurn(result.turn);
  return [
    rateGame(first, second, { day, length, score: scoreIn(result, 0) }),
    rateGame(second, first, { day, length, score: scoreIn(result, 1) }),
  ];
}

function stepBefore(latest: RatingStep | undefined, turn: string): RatingStep | undefined {
  let step = latest;
  while (step && step.result.turn >= turn) step = step.previous;
  return step;
}

/**
 * Every rating that the players of one pool have had. It is immutable, and shares its steps with the lists made from
 * it, so it can be read while the next one is worked out.
 */
export class RatingList {
  constructor(
    readonly system: RatingSystemName,
    private readonly starts: ReadonlyMap<string, OutsideRating>,
    private readonly latest: ReadonlyMap<string, RatingStep> = new Map(),
  ) {}

  /** Those with a rated result or a starting rating. */
  get players(): string[] {
    return [...new Set([...this.latest.keys(), ...this.starts.keys()])];
  }

  has(player: string): boolean {
    return this.latest.has(player) || this.starts.has(player);
  }

  startOf(player: string): OutsideRating | null {
    return this.starts.get(player) ?? null;
  }

  careerOf(player: string, before = LAST_TURN): Career {
    return this.careerAt(player, stepBefore(this.latest.get(player), before));
  }

  /** The earliest first. */
  stepsOf(player: string): RatingStep[] {
    const steps: RatingStep[] = [];
    for (let step = this.latest.get(player); step; step = step.previous) steps.push(step);
    return steps.reverse();
  }

  /** The list without the results from this turn on. */
  before(turn: string): RatingList {
    const latest = new Map<string, RatingStep>();
    for (const [player, last] of this.latest) {
      const step = stepBefore(last, turn);
      if (step) latest.set(player, step);
    }
    return new RatingList(this.system, this.starts, latest);
  }

  /** The same list with other starting ratings, for players who have no result in it. */
  withStarts(starts: ReadonlyMap<string, OutsideRating>): RatingList {
    return new RatingList(this.system, starts, this.latest);
  }

  /** The list after further results, which are in the order of play. */
  after(results: readonly RatedResult[]): RatingList {
    const latest = new Map(this.latest);
    for (const result of results) {
      const { firstPlayer, secondPlayer } = result;
      const [first, second] = [latest.get(firstPlayer), latest.get(secondPlayer)];
      const changes = rateResult(result, [this.careerAt(firstPlayer, first), this.careerAt(secondPlayer, second)]);
      latest.set(firstPlayer, { result, career: changes[0].career, previous: first });
      latest.set(secondPlayer, { result, career: changes[1].career, previous: second });
    }
    return new RatingList(this.system, this.starts, latest);
  }

  private careerAt(player: string, step: RatingStep | undefined): Career {
    return step?.career ?? newCareer(this.system, this.startOf(player));
  }
}
