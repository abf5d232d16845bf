import type { Result } from '@scorebook/games-core';
import type { VariantOptions } from '@scorebook/series';
import type { DraughtsPlay } from '../game/play';
import { draughtsRules as rules } from '../rules';

export function accepted<Value>(result: Result<Value>): Value {
  if (result.ok) return result.value;
  throw new Error(result.refusal.code);
}

export function refusalCode(result: Result<unknown>): string | null {
  return result.ok ? null : result.refusal.code;
}

export function setUp(variant: string, fen: string | null = null, options: VariantOptions = {}): DraughtsPlay {
  return accepted(rules.begin(variant, fen, options));
}

/** Judges and makes moves that are separated by spaces. */
export function after(play: DraughtsPlay, moves: string): DraughtsPlay {
  return moves.split(' ').reduce((now, move) => rules.apply(now, accepted(rules.judge(now, move))), play);
}

/** Every route of every legal move, in sorted order. */
export function routesIn(play: DraughtsPlay): string[] {
  const routes = rules.legalMoves(play).flatMap((move) => move.routes);
  return routes.map(({ path, taken }) => path.join(taken.length > 0 ? 'x' : '-')).sort();
}
