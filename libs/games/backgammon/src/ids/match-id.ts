import { ok, type Result, type Seat } from '@scorebook/games-core';
import { largerFirst, parseDice } from '../checkers/dice';
import { refuse } from '../refusals';
import { bitsToText, textToBits } from './bits';
import { GAME_STATUSES, type Situation } from './situation';

const CHARACTERS = 12;
const CENTRED = 3;

/** Each field's first bit and its width. */
const LAYOUT = {
  cube: [0, 4],
  owner: [4, 2],
  turn: [6, 1],
  crawford: [7, 1],
  status: [8, 3],
  toAct: [11, 1],
  doubled: [12, 1],
  resignation: [13, 2],
  highDie: [15, 3],
  lowDie: [18, 3],
  length: [21, 15],
  score0: [36, 15],
  score1: [51, 15],
  jacobyOff: [66, 1],
} as const;

type Field = keyof typeof LAYOUT;

/** A cube or a score too large for its field is written as the largest that fits. */
export function encodeMatchId(situation: Situation): string {
  const [highDie, lowDie] = largerFirst(situation.dice ?? [0, 0]);
  const values: Record<Field, number> = {
    cube: Math.log2(situation.cube.value),
    owner: situation.cube.owner ?? CENTRED,
    turn: situation.turn,
    crawford: Number(situation.crawford),
    status: GAME_STATUSES.indexOf(situation.status),
    toAct: situation.toAct,
    doubled: Number(situation.offer !== null),
    resignation: situation.resignation,
    highDie,
    lowDie,
    length: situation.length,
    score0: situation.score[0],
    score1: situation.score[1],
    jacobyOff: Number(!situation.jacoby),
  };
  const bits: number[] = [];
  for (const field of Object.keys(LAYOUT) as Field[]) {
    const [first, width] = LAYOUT[field];
    const value = Math.min(values[field], 2 ** width - 1);
    for (let bit = 0; bit < width; bit++) bits[first + bit] = (value >> bit) & 1;
  }
  return bitsToText(bits, CHARACTERS);
}

export function decodeMatchId(id: string): Result<Situation> {
  const bits = textToBits(id, CHARACTERS);
  if (!bits) return refuse('bad-match-id');
  const read = (field: Field): number => {
    const [first, width] = LAYOUT[field];
    return bits.slice(first, first + width).reduceRight((value, bit) => value * 2 + bit, 0);
  };
  const seat = (field: Field): Seat => (read(field) === 0 ? 0 : 1);

  const status = GAME_STATUSES[read('status')];
  const digits = `${read('highDie')}${read('lowDie')}`;
  const dice = digits === '00' ? null : parseDice(digits);
  if (!status || dice === undefined || read('owner') === 2) return refuse('bad-match-id');
  return ok({
    status,
    turn: seat('turn'),
    toAct: seat('toAct'),
    dice,
    cube: { value: 2 ** read('cube'), owner: read('owner') === CENTRED ? null : seat('owner') },
    offer: read('doubled') ? 'double' : null,
    resignation: read('resignation'),
    length: read('length'),
    score: [read('score0'), read('score1')],
    crawford: read('crawford') === 1,
    // Older ids never set the last bit, which is harmless in a match: it has no Jacoby rule.
    jacoby: read('length') === 0 && read('jacobyOff') === 0,
    beavers: false,
  });
}
