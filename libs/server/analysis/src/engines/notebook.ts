import {
  severityOf,
  type Evaluation,
  type GameAnalysis,
  type Graded,
  type Measure,
  type Mistake,
} from '@scorebook/review';
import type { BySeat, GameFact, Seat } from '@scorebook/games-core';

interface Place {
  readonly game: number;
  readonly index: number;
}

/** Collects what an engine makes of a match. */
export class Notebook {
  readonly decisions: BySeat<Graded[]> = [[], []];
  private readonly pages: { evaluations: Evaluation[]; mistakes: Mistake[] }[];

  constructor(
    readonly measure: Measure,
    games: number,
  ) {
    this.pages = Array.from({ length: games }, () => ({ evaluations: [], mistakes: [] }));
  }

  get games(): readonly GameAnalysis[] {
    return this.pages;
  }

  /** Takes the evaluation as `seat` sees it. */
  evaluate({ game, index }: Place, seat: Seat, { chance, pawns, mate }: Omit<Evaluation, 'fact'>): void {
    const turned = seat === 0 ? { chance, pawns } : { chance: 1 - chance, pawns: pawns && -pawns };
    this.pages[game]?.evaluations.push({ fact: index, ...turned, mate });
  }

  grade(
    { game, index }: Place,
    seat: Seat,
    graded: Graded | null,
    better: GameFact | null,
    line?: readonly GameFact[],
  ): void {
    if (!graded) return;
    this.decisions[seat].push(graded);
    const severity = severityOf(this.measure, graded.loss);
    if (severity) this.pages[game]?.mistakes.push({ fact: index, seat, ...graded, severity, better, line });
  }
}
