import { EMPTY, KING, type Geometry, type Position } from '@scorebook/draughts';

export class Evaluator {
  constructor(private readonly geometry: Geometry) {}

  isDeadDraw({ tops }: Position): boolean {
    return this.geometry.variant.oneEachDraws && tops.filter((piece) => piece !== EMPTY).length === 2;
  }

  evaluate({ tops, turn }: Position): number {
    const king = this.geometry.variant.flyingKings ? 300 : 130;
    let score = 0;
    for (const piece of tops) if (piece !== EMPTY) score += (piece & turn ? 1 : -1) * (piece & KING ? king : 100);
    return score;
  }
}

export function evaluatorOf(geometry: Geometry): Evaluator {
  return new Evaluator(geometry);
}
