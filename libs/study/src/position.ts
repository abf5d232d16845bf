import { backgammonFreePlay } from '@scorebook/backgammon';
import { chessFreePlay } from '@scorebook/chess';
import { draughtsFreePlay } from '@scorebook/draughts';
import { ok, type FreeMove, type FreePlay, type Result } from '@scorebook/games-core';
import { refuseStudy } from './refusals';

/** Any position of any game. */
export interface GamePosition {
  readonly kind: string;
  readonly variant: string;
  /** A FEN in chess and draughts. In backgammon an XGID, which also has the cube, the score and any roll or double. */
  readonly text: string;
}

export interface PlayedMove extends FreeMove {
  /** In its usual spelling. */
  readonly move: string;
  readonly position: GamePosition;
}

const FREE_PLAY = new Map<string, FreePlay>([
  ['backgammon', backgammonFreePlay],
  ['chess', chessFreePlay],
  ['draughts', draughtsFreePlay],
]);

/** A kind from outside goes through `readPosition` first, so an unknown one here is a bug. */
export function freePlayOf(kind: string): FreePlay {
  const rules = FREE_PLAY.get(kind);
  if (!rules) throw new Error(`There is no game "${kind}".`);
  return rules;
}

/** The position of a replay's frame, or of a match's view. */
export function positionOfView(kind: string, variant: string, view: unknown): GamePosition {
  return { kind, variant, text: freePlayOf(kind).positionOf(view) };
}

/** What the game's board draws. */
export function viewOfPosition({ kind, variant, text }: GamePosition): Result<unknown> {
  return freePlayOf(kind).setUp(variant, text);
}

/** Checks a position from outside, and gives its usual spelling. With no text, it is the variant's start. */
export function readPosition(kind: string, variant?: string, text?: string): Result<GamePosition> {
  const rules = FREE_PLAY.get(kind);
  if (!rules) return refuseStudy('unknown-kind', { kinds: [...FREE_PLAY.keys()].join(', ') });
  const chosen = variant ?? rules.variants[0];
  const view = rules.setUp(chosen, text ?? null);
  return view.ok ? ok(positionOfView(kind, chosen, view.value)) : view;
}

/**
 * The legal moves. In backgammon they are the rolls (`53`) and `double`, then the roll's plays (`8/3 6/3`, or `--` for
 * none), or `take`, `drop` and `beaver`.
 */
export function movesFrom(position: GamePosition): Result<readonly string[]> {
  const view = viewOfPosition(position);
  return view.ok ? ok(freePlayOf(position.kind).moves(view.value)) : view;
}

/** Backgammon players write a roll with its play, as in `53: 8/3 6/3`. Those are two moves. */
export function singleMoves(moves: readonly string[]): string[] {
  return moves.flatMap((move) => {
    const [, roll, play] = /^([1-6]{2}):\s+(.+)$/.exec(move) ?? [];
    return roll && play ? [roll, play] : [move];
  });
}

/** Plays moves in any usual spelling, one after the other, or says why the first bad one cannot be played. */
export function playMoves(position: GamePosition, moves: readonly string[]): Result<PlayedMove[]> {
  const { kind, variant } = position;
  const rules = freePlayOf(kind);
  const start = viewOfPosition(position);
  if (!start.ok) return start;
  const line: PlayedMove[] = [];
  for (const text of singleMoves(moves)) {
    const played = rules.play(line.at(-1)?.view ?? start.value, text);
    if (!played.ok) return played;
    const { step, view } = played.value;
    line.push({ ...played.value, move: rules.moveOf(step) ?? text, position: positionOfView(kind, variant, view) });
  }
  return ok(line);
}
