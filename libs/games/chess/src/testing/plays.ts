import type { Result } from '@scorebook/games-core';
import type { ChessPlay } from '../play';
import { chessRules } from '../rules';

export function valueOf<Value>(result: Result<Value>): Value {
  if (!result.ok) throw new Error(result.refusal.code);
  return result.value;
}

/** The value, or the code of the refusal. */
export function answerOf<Value>(result: Result<Value>): Value | string {
  return result.ok ? result.value : result.refusal.code;
}

export function playFrom(fen: string | null, moves = '', variant = 'standard'): ChessPlay {
  const start = valueOf(chessRules.begin(variant, fen, {}));
  return (moves.match(/\S+/g) ?? []).reduce(chessRules.apply, start);
}
