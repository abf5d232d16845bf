import { otherSeat } from '@scorebook/games-core';
import { lossLevel } from '../../checkers/board';
import { WIN_LEVELS } from '../../match/actions';
import { gameWon } from '../../match/scoring';
import type { BackgammonState } from '../../model';
import type { FindingCode } from '../findings';
import type { StatedResult } from '../record';
import type { GameLog } from './game-log';

export interface ResultContext {
  readonly isLastGame: boolean;
  /** The file names the server or program that it comes from. */
  readonly namesSite: boolean;
}

/**
 * Compares the stated result with the play and returns what it reported. A win stated for a game that is still
 * going is a resignation, of the level stated or else the lowest that covers the points.
 */
export function replayResult(log: GameLog, result: StatedResult, context: ResultContext): FindingCode | null {
  const { seat: winner, ending } = result;
  const covering = WIN_LEVELS.find((times) => times * log.state.cube.value >= (result.points ?? 0));
  const settled = ending === 'settled' && !log.isOver && covering ? result.points : null;
  if (!log.isOver) {
    const won = gameWon(log.state, winner, 'resign', typeof ending === 'number' ? ending : (covering ?? 3));
    const ended = { ...won, points: settled ?? won.points };
    log.record({ type: 'resignation-offered', seat: otherSeat(winner), level: ended.level });
    log.record({ type: 'resignation-accepted', seat: winner });
    log.record(ended);
  }
  const points = log.state.lastGame?.points ?? 0;
  const written = result.points ?? points;
  const code = settled !== null ? 'game-settled' : judge(log.state, result, { points, written }, context);
  if (code) log.flag(result, code, { points, written });
  return code;
}

function judge(
  state: BackgammonState,
  { seat, andTheMatch, ending }: StatedResult,
  { points, written }: { points: number; written: number },
  { isLastGame, namesSite }: ResultContext,
): FindingCode | null {
  const { settings, cube, lastGame } = state;
  if (lastGame?.winner !== seat) return 'wrong-winner';
  const resigned = lastGame.reason === 'resign';
  const needed = settings.length - state.scoreBefore[seat];

  if (settings.length > 0 && isLastGame) {
    const isForfeit = written >= needed && (written > 3 * cube.value || state.turn === null);
    if (ending === 'conceded' || isForfeit || (resigned && andTheMatch && points < needed)) return 'match-conceded';
    // Servers cap the last game's points at what the match needs. In a file with no sign of that, too few points may as
    // well be a mistake, and are reported as one.
    const mayBeCut = andTheMatch || namesSite || written % cube.value !== 0;
    if (mayBeCut && written < points && (written === needed || written === settings.length)) return 'points-capped';
  }
  if (written === points) return null;
  const levels = resigned ? WIN_LEVELS : [lastGame.reason === 'drop' ? 1 : lossLevel(state.board[otherSeat(seat)])];
  const ignoresJacoby = settings.jacoby && cube.owner === null && levels.some((level) => level * points === written);
  return ignoresJacoby ? 'jacoby-points' : 'wrong-points';
}
