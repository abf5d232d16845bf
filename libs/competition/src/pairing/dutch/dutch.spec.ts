import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readTrf } from '../../trf';
import { bakuAcceleration, checkPairing, pairRound } from '..';
import type { PairingRequest } from '../model';
import {
  afterRound,
  apart,
  boardsOf,
  drawnByLot,
  eventOf,
  newEvent,
  pairingOf,
  seededDice,
  STANDARD,
} from '../testing/events';
import { pairExhaustively } from '../testing/exhaustive';

describe('the first round', () => {
  it.each([
    [0, ''],
    [1, '1'],
    [6, '1-4 5-2 3-6'],
    [7, '1-4 5-2 3-6 7'],
  ])('of %i players is "%s"', (size, boards) => {
    expect(boardsOf(newEvent(size))).toBe(boards);
  });

  it('starts from the initial colour, and counts only those who are paired', () => {
    expect(boardsOf(newEvent(5, { initialColour: 'black', present: ['2', '3', '4', '5'] }))).toBe('4-2 3-5');
  });

  it('transposes to keep a pair apart, and exchanges when that is not enough', () => {
    expect(boardsOf(newEvent(6, apart(['1', '4'])))).toBe('1-5 4-2 3-6');
    expect(boardsOf(newEvent(6, apart(['1', '4'], ['1', '5'], ['1', '6'])))).toBe('1-3 5-2 6-4');
  });

  it('ignores a forbidden pair outside its rounds', () => {
    expect(boardsOf(newEvent(2, { forbidden: [{ players: ['1', '2'], firstRound: 2, lastRound: 3 }] }))).toBe('1-2');
  });

  it('pairs the accelerated half among itself', () => {
    const event = newEvent(8);
    expect(boardsOf({ ...event, acceleration: bakuAcceleration(event.present, 9, STANDARD) })).toBe('1-3 4-2 5-7 8-6');
  });

  it('pairs 2,000 players', () => {
    expect(pairingOf(newEvent(2000)).pairs.at(-1)).toEqual(['2000', '1000']);
  });
});

describe('what a past round leaves behind', () => {
  it('lets the players of a forfeit meet', () => {
    expect(boardsOf(eventOf(['2b+', '1w-']))).toBe('1-2');
  });

  it('passes over those who have had a bye or a forfeit win', () => {
    expect(pairingOf(eventOf(['2w- F', '1b+ Z', 'U Z', '5w1 H', '4b0 H'], { present: ['2', '3', '4'] })).bye).toBe('4');
  });

  it('gives the bye to the player with the fewest unplayed rounds', () => {
    expect(pairingOf(eventOf(['4w0', '.', 'Z', '1b1'], { present: ['1', '2', '3'] })).bye).toBe('1');
  });

  it('takes an unfinished game for a draw', () => {
    const rows = (result: string) => [`4w${result}`, '5b1', '6w0', `1b${result}`, '2w0', '3b1'];
    expect(boardsOf(eventOf(rows('?')))).toBe(boardsOf(eventOf(rows('='))));
  });

  it('lets two who must have black meet only as topscorers in the last round', () => {
    const rows = ['3w1 4w1', '4w1 3w1', '1b0 2b0', '2b0 1b0'];
    expect(boardsOf(eventOf(rows, { present: ['1', '2'] }, 3))).toBe('2-1');
    expect(pairRound(eventOf(rows, { present: ['1', '2'] }, 4))).toHaveProperty('deadEnd.cause', 'colours');
  });
});

describe('a dead end', () => {
  it.each([
    ['forbidden-pairs', ['1', '2', '4'], newEvent(4, apart(['1', '2', '4']))],
    ['bye', ['1'], eventOf(['U'])],
    ['rematches', ['1', '2'], eventOf(['2w1', '1b0'])],
    ['several', ['1', '2'], eventOf(['2w1', '1b0'], apart(['1', '2']))],
    ['forbidden-pairs', ['1'], newEvent(4, apart(['1', '2'], ['1', '3'], ['1', '4']))],
  ])('is put down to %s and players %j', (cause, players, request) => {
    expect(pairRound(request)).toEqual({ deadEnd: { cause, players } });
  });
});

it('pairs every round of a tournament as bbpPairings 6.0.0 did', () => {
  const { table, initialColour } = readTrf(
    readFileSync(join(__dirname, '../fixtures/bbp-17-players.trf'), 'utf8'),
  ).tournament!;
  expect(table.plannedRounds).toBe(7);
  for (let round = 0; round < table.plannedRounds; round++) {
    const entries = table.players.map(({ id, rounds }) => ({ id, entry: rounds[round]! }));
    const paired = entries.filter(({ entry }) => entry.type !== 'bye' || entry.bye === 'pairing');
    const players = table.players.map((player) => ({ ...player, rounds: player.rounds.slice(0, round) }));
    const present = paired.map(({ id }) => id);
    const { pairs, bye } = pairingOf(newEvent(0, { table: { ...table, players }, initialColour, present }));

    const played = paired.flatMap(({ id, entry }) =>
      entry.type !== 'bye' && entry.colour === 'white' ? [[id, entry.opponent]] : [],
    );
    expect(pairs.toSorted()).toEqual(played.sort());
    expect(bye).toBe(paired.find(({ entry }) => entry.type === 'bye')?.id ?? null);
  }
});

it('agrees with an exhaustive search on random events, lawless histories included', () => {
  const seen = { pairings: 0, deadEnds: 0 };
  for (let seed = 0; seed < 120; seed++) {
    const dice = seededDice(seed);
    const rounds = 3 + dice(5);
    const start = newEvent(5 + dice(6), dice(3) === 0 ? apart(['1', '3', '5']) : {}, rounds);
    const scoring = dice(3) === 0 ? { win: 3, draw: 1.1, loss: 0.1, pairingBye: 2 } : STANDARD;
    const acceleration = dice(4) === 0 ? bakuAcceleration(start.present, rounds, scoring) : [];
    let request: PairingRequest = { ...start, acceleration, table: { ...start.table, scoring } };

    for (let round = 1; round <= rounds; round++) {
      request = { ...request, present: start.present.filter(() => dice(12) > 0) };
      const outcome = pairRound(request);
      const expected = pairExhaustively(request);
      expect('deadEnd' in outcome).toBe(expected === null);
      if ('pairing' in outcome && expected) {
        const opponents = outcome.pairing.pairs.map((pair) => pair.toSorted());
        expect(opponents.sort()).toEqual(expected.games.map(([a, b]) => [a.id, b.id].sort()).sort());
        expect(outcome.pairing.bye).toBe(expected.bye?.id ?? null);
        expect(checkPairing(request, outcome.pairing)).toEqual([]);
      }
      seen[expected ? 'pairings' : 'deadEnds']++;
      const played = 'pairing' in outcome && dice(4) > 0 ? outcome.pairing : drawnByLot(request.present, dice);
      request = afterRound(request, played, dice);
    }
  }
  expect(seen.pairings).toBeGreaterThan(400);
  expect(seen.deadEnds).toBeGreaterThan(10);
});
