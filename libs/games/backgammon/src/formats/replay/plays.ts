import { otherSeat, SEATS, type Seat } from '@scorebook/games-core';
import { hasBorneOff, isPossibleBoard, isSameBoard } from '../../checkers/board';
import { formatDice, isDouble, largerFirst } from '../../checkers/dice';
import { readingsOf } from '../../checkers/judge-play';
import { canPlay, legalPlays } from '../../checkers/legal-plays';
import { formatPlay, type WrittenMove } from '../../checkers/notation';
import { explainIllegalPlay } from '../../checkers/play-faults';
import { isCubeValue } from '../../match/cube';
import { gameWonByBearingOff } from '../../match/scoring';
import type { Board, CheckerStep, Dice } from '../../model';
import type { Place, RollEntry, SetUpEntry } from '../record';
import type { GameLog } from './game-log';

/** `next` is the action that follows in the record, if any. */
export function replayRoll(log: GameLog, entry: RollEntry, next: { readonly type: string } | undefined): void {
  const { seat, dice, moves, board } = entry;
  recordRoll(log, entry);
  if (board) return replayResultingBoard(log, entry, seat, dice, board);

  // A roll with nothing after it and no steps was left on the table when the game ended.
  const isLeft = !moves || (moves.length === 0 && !entry.cut && canPlay(log.state.board, seat, dice));
  if (isLeft && (!next || next.type === 'set-up')) return;
  replayMoves(log, entry, moves ?? []);
}

function recordRoll(log: GameLog, entry: RollEntry): void {
  const { seat, dice } = entry;
  const { phase, turn, cubeOffer } = log.state;
  if (phase === 'opening' && !isDouble(dice)) {
    const [high, low] = largerFirst(dice);
    return log.record({ type: 'opening-rolled', dice: seat === 0 ? [high, low] : [low, high] });
  }
  log.record({ type: 'rolled', seat, dice });
  if (phase === 'opening') log.flag(entry, 'opening-double', { dice: formatDice(dice) });
  else if (cubeOffer) log.flag(entry, 'double-unanswered');
  else if (turn !== seat) log.flag(entry, 'out-of-turn');
}

/** From the back forwards, so that a checker arrives before it moves on. */
export function stepsAsWritten(moves: readonly WrittenMove[]): CheckerStep[] {
  return moves.map(({ from, to }): CheckerStep => [from, to]).sort((a, b) => b[0] - a[0]);
}

function replayMoves(log: GameLog, entry: RollEntry, moves: readonly WrittenMove[]): void {
  const { seat, dice } = entry;
  const { board } = log.state;
  const readings = readingsOf(board, seat, dice, moves);
  const steps = readings[0];
  if (steps) {
    log.record({ type: 'played', seat, steps });
    if (readings.length > 1) log.flag(entry, 'unclear-route', { move: formatPlay(board, seat, steps) });
  } else if (entry.cut) {
    log.giveUp(entry, 'truncated');
  } else {
    log.record({ type: 'played', seat, steps: stepsAsWritten(moves) });
    if (entry.condoned) log.flag(entry, 'illegal-play-condoned', { dice: formatDice(dice) });
    else log.flagAsRefused(entry, explainIllegalPlay(board, seat, dice, moves));
  }
  endIfBorneOff(log, seat);
}

function replayResultingBoard(
  log: GameLog,
  place: Place & Pick<RollEntry, 'condoned'>,
  seat: Seat,
  dice: Dice,
  board: Board,
): void {
  if (!isPossibleBoard(board) || hasBorneOff(board, otherSeat(seat))) return log.giveUp(place, 'impossible-set-up');
  const legal = legalPlays(log.state.board, seat, dice).find((play) => isSameBoard(play.board, board));
  if (legal) {
    const moves = legal.steps.map(([from, to]) => ({ from, to, starred: false }));
    log.record({ type: 'played', seat, steps: readingsOf(log.state.board, seat, dice, moves)[0] ?? legal.steps });
  } else {
    log.record({ type: 'played', seat, steps: [], board });
    log.flag({ ...place, seat }, place.condoned ? 'illegal-play-condoned' : 'illegal-play', { dice: formatDice(dice) });
  }
  endIfBorneOff(log, seat);
}

function endIfBorneOff(log: GameLog, seat: Seat): void {
  if (hasBorneOff(log.state.board, seat)) log.record(gameWonByBearingOff(log.state, seat));
}

export function replaySetUp(log: GameLog, entry: SetUpEntry, nextToPlay: Seat | null): void {
  const before = log.state;
  const { board, cube } = entry.edit(before.board, before.cube);
  const turn = nextToPlay ?? entry.seat ?? before.turn ?? 0;
  const keepsCube = cube.value === before.cube.value && cube.owner === before.cube.owner;
  // GNU Backgammon saves an illegal play as its roll and then the board that it left.
  if (before.dice && before.turn !== null && turn !== before.turn && keepsCube) {
    return replayResultingBoard(log, entry, before.turn, before.dice, board);
  }
  if (!isPossibleBoard(board) || !isCubeValue(cube.value) || SEATS.some((seat) => hasBorneOff(board, seat))) {
    return log.giveUp(entry, 'impossible-set-up');
  }
  log.record({ type: 'position-set', board, cube, turn });
  log.flag({ ...entry, seat: null }, 'set-up-position');
}
