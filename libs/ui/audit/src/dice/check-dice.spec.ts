import type { MatchDice } from '@scorebook/contracts';
import { commitTo, deriveDice } from '@scorebook/ledger';
import { checkDice } from './check-dice';

const SEEDS = ['before the restore', 'after it'];
const honest: MatchDice = {
  seeds: SEEDS.map((seed) => ({ seed, commitment: commitTo(seed), committedAt: '2026-10-06T18:00:00.000Z' })),
  playerSeeds: ['anna', null],
  chains: [],
  rolls: [0, 0, 1, 1].map((seed, n) => ({
    n,
    seed,
    game: 1,
    seat: 0,
    made: null,
    dice: [...deriveDice({ server: SEEDS[seed]!, players: ['anna', ''] }, n)],
  })),
};
const agreement = (dice: MatchDice) => checkDice(dice)!.rolls.map(({ agrees }) => agrees);

test('each roll is derived from the seed that was in force', () => {
  expect([checkDice(honest)!.seeds, agreement(honest)]).toEqual([
    [true, true],
    [true, true, true, true],
  ]);
});

test('a changed roll, a roll passed over and a swapped seed all show', () => {
  const second = honest.rolls[1]!;
  const changed = honest.rolls.with(1, { ...second, dice: [(second.dice[0] % 6) + 1, second.dice[1]] });
  expect(agreement({ ...honest, rolls: changed })).toEqual([true, false, true, true]);
  expect(agreement({ ...honest, rolls: honest.rolls.toSpliced(2, 1) })).toEqual([true, true, false]);
  const swapped = honest.seeds.with(1, { ...honest.seeds[1]!, seed: 'another' });
  expect(checkDice({ ...honest, seeds: swapped })!.seeds).toEqual([true, false]);
});

test('nothing is checked while a seed is secret', () => {
  expect(checkDice({ ...honest, seeds: honest.seeds.map((each) => ({ ...each, seed: null })) })).toBeNull();
});

test('the rolls of a seed that a restore lost are counted apart, and the last seed cannot be lost', () => {
  const without = (index: number) =>
    checkDice({ ...honest, seeds: honest.seeds.with(index, { ...honest.seeds[index]!, seed: '' }) });
  expect(without(0)).toMatchObject({ seeds: [null, true], lostRolls: 2, rolls: [{ agrees: true }, { agrees: true }] });
  expect(without(1)).toMatchObject({ seeds: [true, false], lostRolls: 0 });
});
