import { leader, otherSeat, SEATS, type BySeat, type Outcome, type Refusal, type Seat } from '@scorebook/games-core';
import { lossLevel, pipCount } from '../checkers/board';
import type { BackgammonGameEnded, BackgammonSettings, BackgammonState, WinLevel } from '../model';
import { refuse } from '../refusals';
import { isWholeUpTo } from './settings';

/** Scores a game. The level recorded is the one that counts, so the points are always the cube times the level. */
export function gameWon(
  state: BackgammonState,
  winner: Seat,
  reason: BackgammonGameEnded['reason'],
  reached: WinLevel,
): BackgammonGameEnded {
  const level = state.settings.jacoby && state.cube.owner === null ? 1 : reached;
  return { type: 'game-ended', winner, points: state.cube.value * level, reason, level };
}

export function gameWonByBearingOff(state: BackgammonState, winner: Seat): BackgammonGameEnded {
  return gameWon(state, winner, 'bearoff', lossLevel(state.board[otherSeat(winner)]));
}

/** Backgammon has no draws, so a game at the limit of plies goes to the race's leader, or at level pips to `onRoll`. */
export function gameWonAtPlyLimit(state: BackgammonState, onRoll: Seat): BackgammonGameEnded {
  const waiting = otherSeat(onRoll);
  const winner = pipCount(state.board[waiting]) < pipCount(state.board[onRoll]) ? waiting : onRoll;
  return gameWon(state, winner, 'ply-limit', 1);
}

/** True when the game just finished is the first to leave a player one point short. */
export function isCrawfordNext({ settings, game, score, scoreBefore }: BackgammonState): boolean {
  const matchPoint = settings.length - 1;
  return game > 0 && score.includes(matchPoint) && !scoreBefore.includes(matchPoint);
}

export function outcomeOf({ settings, score, stopped, phase, game }: BackgammonState): Outcome | null {
  if (settings.length > 0) {
    const winner = SEATS.find((seat) => score[seat] >= settings.length);
    return winner === undefined ? null : { winner, reason: 'points' };
  }
  if (stopped) return { winner: leader(score), reason: 'stopped' };
  const atLimit = settings.gameLimit > 0 && phase === 'game-over' && game >= settings.gameLimit;
  return atLimit ? { winner: leader(score), reason: 'game-limit' } : null;
}

export function checkResult(
  { length }: BackgammonSettings,
  winner: Seat | null,
  score: BySeat<number> | null,
): Refusal | null {
  if (length > 0 && winner === null) return refuse('no-draws').refusal;
  if (score === null) return null;
  if (!score.every((points) => isWholeUpTo(points, Number.MAX_SAFE_INTEGER))) return refuse('bad-score').refusal;
  if (length === 0 || winner === null) {
    return leader(score) === winner ? null : refuse('score-contradicts-winner').refusal;
  }
  if (score[winner] < length) return refuse('winner-short-of-length', { length }).refusal;
  return score[otherSeat(winner)] >= length ? refuse('loser-reached-length', { length }).refusal : null;
}
