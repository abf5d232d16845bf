import { otherSeat, type Chance, type SettingsRequest } from '@scorebook/games-core';
import fc from 'fast-check';
import { backgammon } from '../backgammon';
import { Table } from './table';

/** A number from 0 up to 1 that depends only on its arguments. */
function scatter(seed: number, index: number): number {
  let bits = seed ^ Math.imul(index + 1, 0x2c1b3c6d);
  for (let round = 0; round < 3; round++) bits = Math.imul(bits ^ (bits >>> 15), 0x297a2d39);
  return (bits >>> 0) / 2 ** 32;
}

function seededChance(seed: number): Chance {
  const die = (index: number) => 1 + Math.floor(scatter(seed, index) * 6);
  return { dice: (n) => [die(2 * n), die(2 * n + 1)], lot: () => 0 };
}

const ODDS: Readonly<Record<string, number>> = { double: 0.05, resign: 0.004, stop: 0.1, drop: 0.4 };

/** Plays listed actions at random, now and then out of turn, until the match ends or `most` have been made. */
export function playAtRandom(request: SettingsRequest, seed: number, most = 50_000): Table {
  const table = new Table(request, seededChance(seed));
  for (let turn = 0; turn < most; turn++) {
    const awaited = backgammon.toAct(table.state);
    if (awaited === null) break;
    const mayInterrupt = scatter(seed + 1, turn) < 0.005 && table.types(otherSeat(awaited)).length > 0;
    const seat = mayInterrupt ? otherSeat(awaited) : awaited;
    const actions = backgammon.actions(table.state, seat);
    const weights = actions.map(({ type }) => ODDS[type] ?? 1);
    let pick = scatter(seed + 2, turn) * weights.reduce((sum, weight) => sum + weight);
    table.act(seat, actions[weights.findIndex((weight) => (pick -= weight) < 0)]!);
  }
  return table;
}

export const anySettings: fc.Arbitrary<SettingsRequest> = fc.oneof(
  fc.record({ length: fc.integer({ min: 1, max: 7 }) }),
  fc.record({
    length: fc.constant(0),
    options: fc.record({
      automaticDoubles: fc.nat(2),
      beavers: fc.boolean(),
      jacoby: fc.boolean(),
      gameLimit: fc.integer({ min: 1, max: 4 }),
    }),
  }),
);

/** Whole matches, and some that stop early. */
export const anyMatch: fc.Arbitrary<Table> = fc
  .tuple(
    anySettings,
    fc.nat(),
    fc.oneof({ arbitrary: fc.constant(undefined), weight: 3 }, { arbitrary: fc.nat(300), weight: 1 }),
  )
  .map(([request, seed, most]) => playAtRandom(request, seed, most));
