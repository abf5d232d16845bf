import fc from 'fast-check';
import {
  explainTiebreaks,
  parseTiebreak,
  rankPlayers,
  suitsRoundRobin,
  TIEBREAKS,
  type Tiebreak,
  type Working,
} from '.';
import type { Crosstable } from '../crosstable';
import { crosstableOf, tables } from './testing';

// Points: ann 2.5, bob 1.5, cat 1.5, dan 0.5, eve 1. Eve has withdrawn, so she is worth 2 to her opponents.
const SWISS = crosstableOf({
  ann: 'w:bob:1 b:cat:= w:dan:+',
  bob: 'b:ann:0 w:dan:= b:cat:1',
  cat: 'U w:ann:= w:bob:0',
  dan: 'w:eve:0 b:bob:= b:ann:-',
  eve: 'b:dan:1 Z Z',
});
const ROUND_ROBIN = { system: 'round-robin' } as const;

function working(table: Crosstable, tiebreak: Tiebreak, player: string): Working | undefined {
  return explainTiebreaks(table, [tiebreak], player)[0];
}

function order(table: Crosstable, tiebreaks: readonly Tiebreak[]): string {
  return rankPlayers(table, tiebreaks)
    .map(({ rank, player }) => `${rank}${player}`)
    .join(' ');
}

describe('values in a Swiss', () => {
  it.each<[Tiebreak, string, number]>([
    ['BH', 'ann', 1.5 + 1.5 + 0.5],
    ['BH', 'dan', 2 + 1.5 + 0.5],
    ['BH', 'cat', 1.5 + 2.5 + 1.5],
    ['BH-C1', 'eve', 0.5 + 1],
    ['BH-C2', 'dan', 2],
    ['BH-M1', 'bob', 1.5],
    ['FB', 'ann', 1 + 2 + 1],
    ['AOB', 'bob', 4.33],
    ['SB', 'ann', 1.5 + 0.75 + 0.5],
    ['SB-C1', 'bob', 1.5],
    ['KS', 'ann', 1.5],
    ['ARO', 'bob', 1833],
    ['ARO-C1', 'bob', 1900],
    ['TPR', 'ann', 1850 + 193],
    ['TPR', 'cat', 1950 - 193],
    ['WIN', 'ann', 2],
    ['WIN', 'cat', 1],
    ['WON', 'ann', 1],
    ['BPG', 'dan', 1],
    ['BWG', 'bob', 1],
    ['PS', 'ann', 1 + 1.5 + 2.5],
    ['PS-C1', 'ann', 1.5 + 2.5],
    ['SOL', 'cat', 0 + 2.5 + 1.5],
    ['SOL-M', 'cat', 1.5],
    ['SOL-S', 'dan', 4],
    ['SOL-P', 'cat', 3.5 + 4.5],
  ])('%s of %s is %d', (tiebreak, player, value) => {
    expect(working(SWISS, tiebreak, player)?.value).toBe(value);
  });

  it('shows why an opponent counts as he or she does, and which round is cut', () => {
    expect(working(SWISS, 'BH-C1', 'dan')?.terms).toEqual([
      { round: 1, opponent: 'eve', value: 2, note: 'adjusted-score' },
      { round: 2, opponent: 'bob', value: 1.5 },
      { round: 3, opponent: 'ann', value: 0.5, note: 'forfeit', dropped: true },
    ]);
  });

  it('lists the sums of the full truncated Solkoff', () => {
    expect(working(SWISS, 'SOL-F', 'bob')).toMatchObject({ value: 4, sequence: [4, 2.5] });
  });

  it('gives nobody a rating tie-break when one entrant is unrated', () => {
    const table = {
      ...SWISS,
      players: SWISS.players.map((each) => (each.id === 'eve' ? { ...each, rating: null } : each)),
    };
    expect(working(table, 'TPR', 'ann')).toMatchObject({ value: null, missing: 'unrated-players' });
  });

  it('adds up the points within matches', () => {
    const game = { type: 'game', opponent: 'b', colour: null, outcome: 'win' } as const;
    const players = [{ id: 'a', rating: null, rounds: [{ ...game, score: [7, 4] as const }, game] }];
    expect(working({ ...SWISS, players }, 'PD', 'a')?.value).toBe(3);
  });

  it('leaves an unfinished game out', () => {
    const table = crosstableOf({ a: 'w:b:1 b:c:?', b: 'b:a:0 U', c: 'U w:a:?' });
    expect(working(table, 'BH', 'a')?.terms).toEqual([{ round: 1, opponent: 'b', value: 1 }]);
  });
});

describe('ranking', () => {
  it('lets level players share a place, in table order', () => {
    expect(order(crosstableOf({ z: '', a: '' }), TIEBREAKS)).toBe('1z 1a');
    expect(order(SWISS, ['WIN'])).toBe('1ann 2bob 2cat 4eve 5dan');
  });

  it('names the tie-break that decided', () => {
    expect(rankPlayers(SWISS, ['WIN', 'BH', 'DE']).map(({ decidedBy }) => decidedBy)).toEqual([
      null,
      'BH',
      'BH',
      null,
      null,
    ]);
  });

  it('puts a player with no value last', () => {
    expect(order(crosstableOf({ a: 'F', b: 'w:c:1', c: 'b:b:0' }), ['ARO'])).toBe('1b 2a 3c');
  });

  it('finds sums of tenths equal in any order', () => {
    const scoring = { win: 0.3, draw: 0.1, loss: 0, pairingBye: 0.2 };
    expect(order(crosstableOf({ a: 'F Z', b: 'H U' }, { scoring }), [])).toBe('1a 1b');
  });

  it('goes on to the later sums of the full truncated Solkoff', () => {
    const table = crosstableOf({
      a: 'w:c:= w:d:= H',
      b: 'w:e:= w:f:= H',
      c: 'b:a:= H Z',
      d: 'Z b:a:= H',
      e: 'b:b:= Z Z',
      f: 'F b:b:= Z',
    });
    expect(order(table, ['SOL-S'])).toMatch(/^1a 1b /);
    expect(order(table, ['SOL-F'])).toMatch(/^1b 2a /);
  });
});

describe('direct encounter', () => {
  it('places a leader who cannot be caught, though not all have met', () => {
    const table = crosstableOf({ a: 'w:c:0 F F', b: 'F w:c:0 F', c: 'b:a:1 b:b:1 Z' });
    expect(order(table, ['DE'])).toBe('1c 2a 2b');
  });

  it('decides nothing while the missing games could change the lead', () => {
    const table = crosstableOf({ a: 'w:b:1 Z', b: 'b:a:0 F', c: 'F Z' });
    expect(working(table, 'DE', 'a')).toMatchObject({ value: null, missing: 'not-all-met' });
  });

  it('starts afresh among those who stay level', () => {
    const rows = {
      a: 'w:b:0 w:c:1 w:d:1 Z',
      b: 'b:a:1 w:d:1 w:c:0 Z',
      c: 'w:d:0 b:a:0 b:b:1 F',
      d: 'b:c:1 b:b:0 b:a:0 F',
    };
    expect(order(crosstableOf(rows), ['DE'])).toBe('1b 2a 3d 4c');
  });

  it('averages repeated meetings', () => {
    const table = crosstableOf({ a: 'w:b:1 b:b:= Z', b: 'b:a:0 w:a:= F' }, ROUND_ROBIN);
    expect(working(table, 'DE', 'a')).toMatchObject({ value: 1, terms: [{ round: null, opponent: 'b', value: 0.75 }] });
  });

  it('counts a forfeit only in a round robin', () => {
    const rows = { a: 'w:b:- F', b: 'b:a:+ Z' };
    expect(order(crosstableOf(rows), ['DE'])).toBe('1a 1b');
    expect(order(crosstableOf(rows, ROUND_ROBIN), ['DE'])).toBe('1b 2a');
  });
});

describe('a round robin', () => {
  const table = crosstableOf({ a: '. b:b:+ w:c:=', b: 'b:c:1 w:a:- .', c: 'w:b:0 . b:a:=' }, ROUND_ROBIN);

  it.each<[Tiebreak, number | null]>([
    ['SB', 1.25],
    ['KS', 1],
    ['BWG', 1],
    ['ARO', 1800],
    ['BH', null],
  ])('gives %s as %s', (tiebreak, value) => {
    expect(working(table, tiebreak, 'a')?.value).toBe(value);
  });

  it('does not suit Buchholz, Solkoff and their relatives', () => {
    expect(TIEBREAKS.filter((code) => !suitsRoundRobin(code)).join(' ')).toBe(
      'BH BH-C1 BH-C2 BH-M1 FB AOB SOL SOL-M SOL-S SOL-F SOL-P',
    );
  });
});

it('reads codes in any spelling', () => {
  expect(['bh/c1', ' SB ', 'BH-C9'].map((code) => parseTiebreak(code))).toEqual(['BH-C1', 'SB', undefined]);
});

it('gives workings that add up to the values in the standings', () => {
  fc.assert(
    fc.property(tables, fc.shuffledSubarray([...TIEBREAKS], { minLength: 10 }), fc.nat(), (table, tiebreaks, pick) => {
      const row = rankPlayers(table, tiebreaks)[pick % table.players.length];
      const workings = explainTiebreaks(table, tiebreaks, row?.player ?? '');
      expect(Object.fromEntries(workings.map(({ tiebreak, value }) => [tiebreak, value]))).toEqual(row?.tiebreaks);
      for (const { method, terms, value, performance } of workings) {
        if (value === null || method === 'encounter') continue;
        const kept = terms.filter(({ dropped }) => !dropped);
        const sum = kept.reduce((total, term) => total + term.value * (term.times ?? 1), 0);
        const isMean = method === 'mean' || method === 'performance';
        const worked = isMean ? sum / kept.length + (performance?.difference ?? 0) : sum;
        const rounding = !isMean ? 0 : value > 500 ? 0.5 : 0.005;
        expect(Math.abs(worked - value)).toBeLessThan(rounding + 1e-9);
      }
    }),
    { seed: 2026, numRuns: 150 },
  );
});
