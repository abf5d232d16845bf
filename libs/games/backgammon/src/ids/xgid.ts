import { ok, otherSeat, type Result, type Seat } from '@scorebook/games-core';
import { BAR, countAt, facing, isPossibleBoard, sideWith } from '../checkers/board';
import { largerFirst, parseDice } from '../checkers/dice';
import type { Board } from '../model';
import { refuse } from '../refusals';
import type { Situation } from './situation';

// The bottom player, written in capitals and as 1, is seat 1. That is how GNU Backgammon converts an XGID.
const TOP_COUNTS = '-abcdefghijklmno';
const BOTTOM_COUNTS = '-ABCDEFGHIJKLMNO';
const OFFER_LETTERS = { double: 'D', beaver: 'B', raccoon: 'R' } as const;
const USUAL_CUBE_LIMIT = 10;
const XGID =
  /^(?:XGID=)?([a-o-][a-oA-O-]{24}[A-O-]):([0-3]?\d|40):(0|-?1):(-?1):(00|[1-6]{2}|[DBR]):(\d{1,15}):(\d{1,15}):([0-3]):(\d{1,5}):\d\d?$/;

function sign(seat: Seat | null): number {
  return seat === null ? 0 : seat * 2 - 1;
}

/** The board alone, as the 26 characters that open an XGID. */
export function encodeXgBoard([top, bottom]: Board): string {
  let points = '';
  for (let point = 0; point <= BAR; point++) {
    const count = point === 0 ? 0 : countAt(bottom, point);
    const topCount = point === BAR ? 0 : countAt(top, facing(point));
    points += count > 0 ? BOTTOM_COUNTS.charAt(count) : TOP_COUNTS.charAt(topCount);
  }
  return points;
}

export function decodeXgBoard(points: string): Board {
  return [
    sideWith((point) => Math.max(0, TOP_COUNTS.indexOf(points.charAt(facing(point))))),
    sideWith((point) => Math.max(0, BOTTOM_COUNTS.indexOf(points.charAt(point)))),
  ];
}

export function encodeXgid(board: Board, situation: Situation): string {
  const { cube, turn, dice, offer, score, length, crawford, jacoby, beavers } = situation;
  const points = encodeXgBoard(board);
  const roll = offer ? OFFER_LETTERS[offer] : largerFirst(dice ?? [0, 0]).join('');
  const flags = length > 0 ? Number(crawford) : Number(jacoby) + 2 * Number(beavers);
  const exponent = Math.log2(cube.value);
  const limit = Math.max(exponent, USUAL_CUBE_LIMIT);
  return `XGID=${[points, exponent, sign(cube.owner), sign(turn), roll, score[1], score[0], flags, length, limit].join(':')}`;
}

export function decodeXgid(id: string): Result<{ readonly board: Board; readonly situation: Situation }> {
  const fields = XGID.exec(id);
  if (!fields) return refuse('bad-xgid');
  const [, points = '', exponent, owner, onRoll, roll = '', bottomScore, topScore, flagDigit, lengthDigits] = fields;
  const board = decodeXgBoard(points);
  if (!isPossibleBoard(board)) return refuse('impossible-position');

  const seat = (field: string | undefined): Seat => (field === '1' ? 1 : 0);
  const turn = seat(onRoll);
  const offer = (['double', 'beaver', 'raccoon'] as const).find((name) => OFFER_LETTERS[name] === roll) ?? null;
  const flags = Number(flagDigit);
  const length = Number(lengthDigits);
  const situation: Situation = {
    status: 'playing',
    turn,
    toAct: offer === 'double' || offer === 'raccoon' ? otherSeat(turn) : turn,
    dice: parseDice(roll) ?? null,
    cube: { value: 2 ** Number(exponent), owner: owner === '0' ? null : seat(owner) },
    offer,
    resignation: 0,
    length,
    score: [Number(topScore), Number(bottomScore)],
    crawford: length > 0 && flags === 1,
    jacoby: length === 0 && flags % 2 === 1,
    beavers: length === 0 && flags >= 2,
  };
  return ok({ board, situation });
}
