import { otherSeat, type StoredReview } from '@scorebook/games-core';
import { isPossibleBoard, isSameBoard } from '../../checkers/board';
import { encodePositionId } from '../../ids/position-id';
import type { Board } from '../../model';
import type { Fields } from './fields';
import { decisionKey, type Decision, type Opinion, type Turn } from './opinions';

const PROGRAM = 'eXtreme Gammon';
/** No decision or roll is worth as much. What was not analysed has -1000. */
const MOST_EQUITY = 100;
const ANSWERS: readonly Decision[] = ['drop', 'take', 'take'];
const LEVELS: Readonly<Record<number, string>> = {
  100: 'Rollout',
  1000: 'XG Roller',
  1001: 'XG Roller+',
  1002: 'XG Roller++',
};
/** A play's record lists the candidates, the best first: how many, the board after each, and seven figures for each. */
const CANDIDATES = { count: 120, most: 32, boards: 192, boardBytes: 26, wins: 1420, figureBytes: 28 };

function rounded(value: number): number {
  return Math.round(value * 1e5) / 1e5;
}

function equityAt(record: Fields, at: number): number | undefined {
  const equity = record.float64(at);
  return Math.abs(equity) < MOST_EQUITY ? rounded(equity) : undefined;
}

/** The doubler's errors are positive, and the others negative. */
function lossAt(record: Fields, at: number): number | undefined {
  const error = equityAt(record, at);
  return error && Math.abs(error);
}

function candidatesIn(play: Fields, { seat }: Turn, played: Board): Pick<Opinion, 'chance' | 'best'> {
  const { count, most, boards, boardBytes, wins, figureBytes } = CANDIDATES;
  let best: string | undefined;
  for (let rank = 0; rank < Math.min(play.int(count), most); rank++) {
    const board = play.board(boards + rank * boardBytes, seat);
    if (board && isSameBoard(board, played)) {
      const chance = rounded(play.float32(wins + rank * figureBytes));
      return { best, chance: chance >= 0 && chance <= 1 ? chance : undefined };
    }
    if (rank === 0 && board && isPossibleBoard(board)) best = encodePositionId(board, seat);
  }
  return { best };
}

/** Collects the errors that eXtreme Gammon has stored with one game. */
export class OpinionReader {
  private readonly opinions: Opinion[] = [];
  private readonly levels = new Map<number, number>();

  readCube(record: Fields, turn: Turn): void {
    const [action, answer] = [record.int(16), ANSWERS[record.int(20)]];
    if (action !== 0 && action !== 1) return;
    this.addLoss(action === 1 ? 'double' : 'no-double', turn, lossAt(record, 200));
    if (action === 1 && answer) this.addLoss(answer, { ...turn, seat: otherSeat(turn.seat) }, lossAt(record, 216));
  }

  readPlay(record: Fields, turn: Turn, after: Board): void {
    const [loss, luck, level] = [lossAt(record, 2312), equityAt(record, 2320), record.int(2472)];
    if ((loss ?? luck) === undefined || !isPossibleBoard(turn.board) || !isPossibleBoard(after)) return;
    const on = decisionKey('move', turn, after);
    if (loss === undefined) return void this.opinions.push({ on, luck });
    this.opinions.push({ on, loss: record.flag(2304) ? undefined : loss, luck, ...candidatesIn(record, turn, after) });
    this.levels.set(level, (this.levels.get(level) ?? 0) + 1);
  }

  /** Null for a game that was not analysed. The level is the one used most. */
  review(): StoredReview<Opinion> | null {
    const { opinions } = this;
    if (opinions.every(({ loss }) => loss === undefined)) return null;
    const [usual = -1] = [...this.levels].sort((a, b) => b[1] - a[1])[0] ?? [];
    return { program: PROGRAM, level: usual >= 0 && usual <= 6 ? `${usual + 1}-ply` : LEVELS[usual], opinions };
  }

  private addLoss(decision: Decision, turn: Turn, loss: number | undefined): void {
    if (loss && isPossibleBoard(turn.board)) this.opinions.push({ on: decisionKey(decision, turn), loss });
  }
}
