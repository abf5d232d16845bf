import { LIMITS, type Seat, type SettingsRequest } from '@scorebook/games-core';
import fc from 'fast-check';
import { backgammon } from './backgammon';
import { HIGHEST_CUBE } from './match/cube';
import type { BackgammonFact, Cube } from './model';
import { boardWith } from './testing/boards';
import { anySettings, playAtRandom } from './testing/random-match';
import { codeOf, rolls, Table, valueOf } from './testing/table';

const CENTRED: Cube = { value: 1, owner: null };

function unlimited(options: Record<string, unknown> = {}): SettingsRequest {
  return { length: 0, options };
}

function setUp(request: SettingsRequest, mine: string, theirs: string, cube = CENTRED): Table {
  return new Table(request).given({ type: 'position-set', board: boardWith(mine, theirs), cube, turn: 0 });
}

it('gives a game at the limit of plies to the leader of the race, and counts the next game afresh', () => {
  const table = new Table({ length: 5 });
  const passes = (count: number): BackgammonFact[] =>
    Array.from({ length: count }, (_, ply) => ({ type: 'played', seat: ply % 2 === 0 ? 0 : 1, steps: [] }));
  table.given(...passes(LIMITS.pliesPerGame - 1));
  expect(table.state.lastGame).toBeNull();

  table.play(1);
  expect(table.state).toMatchObject({ game: 2, plies: 0, lastGame: { winner: 1, points: 1, reason: 'ply-limit' } });
});

describe('settings', () => {
  it('are a match to 5 unless told otherwise', () => {
    expect(valueOf(backgammon.settings({}))).toMatchObject({ variant: 'standard', length: 5, jacoby: false });
  });

  it.each([
    [{ length: 100 }, 'bad-match-length'],
    [{ length: 2.5 }, 'bad-match-length'],
    [{ variant: 'chess960' }, 'unknown-variant'],
    [{ position: '4HPwATDgc/ABMA' }, 'no-set-up-position'],
    [{ length: 7, options: { jacoby: true } }, 'option-needs-unlimited-play'],
    [unlimited({ raccoons: true }), 'unknown-option'],
    [unlimited({ beavers: 'yes' }), 'bad-switch-option'],
    [unlimited({ gameLimit: -1 }), 'bad-number-option'],
  ])('refuse %j', (request, code) => {
    expect(codeOf(backgammon.settings(request))).toBe(code);
  });
});

describe('a turn', () => {
  it('records each tied opening roll and lets the higher die start', () => {
    const table = new Table({}, rolls([4, 4], [2, 5], [6, 6])).play(1).act(0, 'roll');
    expect(table.facts.filter((fact) => 'n' in fact)).toEqual([
      { type: 'opening-rolled', dice: [4, 4], n: 0 },
      { type: 'opening-rolled', dice: [2, 5], n: 1 },
      { type: 'rolled', seat: 0, dice: [6, 6], n: 2 },
    ]);
  });

  it('passes by itself when the roll cannot be played', () => {
    const table = setUp({}, 'bar:1', '2:2 1:2').act(0, 'roll');
    expect(table.facts.at(-1)).toEqual({ type: 'played', seat: 0, steps: [] });
    expect(backgammon.toAct(table.state)).toBe(1);
  });

  it.each([
    [1, { type: 'roll' }, 'conflict', 'not-your-turn'],
    [0, { type: 'double' }, 'conflict', 'already-rolled'],
    [0, { type: 'stop' }, 'conflict', 'game-in-play'],
    [0, { type: 'move', move: '13/11' }, 'rule', 'die-not-played'],
    [0, { type: 'move', move: 7 }, 'malformed', 'move-missing'],
    [0, { type: 'resign', level: 4 }, 'malformed', 'bad-resignation-level'],
    [0, { type: 'offer-draw' }, 'malformed', 'unknown-action'],
  ] as const)('refuses seat %d %j', (seat, action, kind, code) => {
    expect(new Table({}).decide(seat, action)).toMatchObject({ refusal: { kind, code } });
  });

  it('is described in steps', () => {
    const table = new Table({}, rolls([3, 1]))
      .act(0, { type: 'move', move: '6/5 8/5' })
      .act(1, 'double')
      .act(0, 'drop');
    let state = backgammon.start(table.state.settings);
    const steps = table.facts.slice(0, 6).map((fact) => {
      const step = backgammon.describe(state, fact);
      state = backgammon.evolve(state, fact);
      return step;
    });
    expect(steps).toEqual([
      null,
      { seat: 0, code: 'opening', params: { dice: '3-1' } },
      { seat: 0, code: 'play', params: { dice: '3-1', move: '8/5 6/5' } },
      { seat: 1, code: 'double', params: { value: 2 } },
      { seat: 0, code: 'drop', params: {} },
      { seat: 1, code: 'win', params: { points: 1, level: 1, reason: 'drop' } },
    ]);
  });
});

describe('scoring', () => {
  it.each([
    ['6:14', 2],
    ['18:15', 4],
    ['19:1 6:14', 6],
    ['bar:1 6:14', 6],
  ])('against %s with the cube on 2 gives %d', (loser, points) => {
    expect(setUp({ length: 9 }, '1:1', loser, { value: 2, owner: 1 }).play(0).state.score).toEqual([points, 0]);
  });

  it('counts a gammon single under Jacoby until a double is taken', () => {
    const gammon = (cube: Cube) => setUp(unlimited({ jacoby: true }), '1:1', '6:15', cube).play(0).state.score[0];
    expect([gammon(CENTRED), gammon({ value: 2, owner: null }), gammon({ value: 2, owner: 1 })]).toEqual([1, 2, 4]);
  });

  it.each([
    [null, null, 'no-draws'],
    [0, [4, 2], 'winner-short-of-length'],
    [0, [5, 5], 'loser-reached-length'],
    [1, [-1, 5], 'bad-score'],
    [1, [4, 8], undefined],
    [0, null, undefined],
  ] as const)('checks the result %j %j', (winner, score, code) => {
    expect(backgammon.checkResult(valueOf(backgammon.settings({})), winner, score)?.code).toBe(code);
  });
});

describe('the cube', () => {
  it('belongs to the taker', () => {
    const table = new Table({}).play(0).act(1, 'double');
    expect(codeOf(table.decide(0, 'beaver'))).toBe('beaver-in-match');
    expect(codeOf(table.act(0, 'take').decide(1, 'double'))).toBe('double-by-non-owner');
    expect(table.play(1).types(0)).toEqual(['roll', 'double', 'resign']);
  });

  it('is away for the Crawford game, and then dead for the leader only', () => {
    const table = new Table({ length: 3 }).resign(1, 2).play(0);
    expect(codeOf(table.decide(1, 'double'))).toBe('double-in-crawford');
    expect(table.resign(0, 1).play(0).types(1)).toContain('double');
    expect(codeOf(table.play(1).decide(0, 'double'))).toBe('dead-cube');
  });

  it('is dead in a one-point match, which has no Crawford game', () => {
    expect(codeOf(new Table({ length: 1 }).play(0).decide(1, 'double'))).toBe('dead-cube');
  });

  it('stays with the player who beavers', () => {
    const beavered = () => new Table(unlimited({ beavers: true })).play(0).act(1, 'double').act(0, 'beaver');
    expect(codeOf(beavered().decide(1, 'beaver'))).toBe('no-raccoons');
    expect(beavered().act(1, 'take').state).toMatchObject({ cube: { value: 4, owner: 0 }, turn: 1 });
    expect(beavered().act(1, 'drop').state.score).toEqual([2, 0]);
  });

  it('doubles on tied openings up to the agreed number', () => {
    const table = new Table(unlimited({ automaticDoubles: 2 }), rolls([1, 1], [2, 2], [3, 3]));
    expect(table.state).toMatchObject({ cube: { value: 4, owner: null }, draws: 4 });
  });

  it('passes 64 but stays a safe integer', () => {
    const double = (value: number) => codeOf(setUp(unlimited(), '6:5', '6:5', { value, owner: 0 }).decide(0, 'double'));
    expect([double(64), double(HIGHEST_CUBE)]).toEqual(['ok', 'cube-limit']);
  });
});

describe('a resignation', () => {
  it('awaits the opponent, who must accept the level on offer', () => {
    const table = new Table({}).act(0, 'resign');
    expect([backgammon.toAct(table.state), table.types(0)]).toEqual([1, []]);
    expect(codeOf(table.decide(1, { type: 'accept-resignation', level: 2 }))).toBe('resignation-level-differs');
    expect(table.act(1, { type: 'accept-resignation', level: 1 }).state.score).toEqual([0, 1]);
  });

  it('is declined by playing on', () => {
    const table = new Table({}).act(1, 'resign');
    const facts = valueOf(table.decide(0, { type: 'move', move: '13/10' }));
    expect(facts.map(({ type }) => type)).toEqual(['resignation-declined', 'played']);
    expect(facts.map(backgammon.changesPosition)).toEqual([false, true]);
  });

  it('cannot be repeated until play moves on', () => {
    const table = new Table({}).act(1, 'resign').act(0, 'decline-resignation');
    expect(codeOf(table.decide(1, 'resign'))).toBe('resignation-repeated');
    expect(codeOf(table.decide(1, { type: 'resign', level: 2 }))).toBe('ok');
    expect(codeOf(table.play(0).decide(1, 'resign'))).toBe('ok');
  });
});

describe('unlimited play', () => {
  it('starts the next game once both are ready', () => {
    const table = new Table(unlimited()).resign(0, 1).act(1, 'ready');
    expect([table.state.game, table.types(0), table.types(1)]).toEqual([1, ['ready', 'stop'], ['stop']]);
    expect(table.act(0, 'ready').state.game).toBe(2);
  });

  it('ends on a stop or at the game limit', () => {
    const level = new Table(unlimited()).resign(0, 1).act(0, 'ready').act(1, 'ready').resign(1, 1).act(1, 'stop');
    expect(backgammon.outcome(level.state)).toEqual({ winner: null, reason: 'stopped' });
    const limited = new Table(unlimited({ gameLimit: 1 })).resign(0, 1);
    expect(backgammon.outcome(limited.state)).toEqual({ winner: 1, reason: 'game-limit' });
    expect(codeOf(limited.decide(0, 'ready'))).toBe('match-over');
  });
});

describe('whole matches', () => {
  it('always end, with draws numbered in order and facts that are plain JSON', () => {
    fc.assert(
      fc.property(anySettings, fc.nat(), (request, seed) => {
        const { state, facts } = playAtRandom(request, seed);
        expect(backgammon.outcome(state)).not.toBeNull();
        const draws = facts.flatMap((fact) => ('n' in fact ? [fact.n] : []));
        expect(draws).toEqual(draws.map((_, index) => index));
        expect(JSON.parse(JSON.stringify(facts))).toStrictEqual(facts);
      }),
      { seed: 3, numRuns: 30 },
    );
  });

  it('end when the first listed action is always taken', () => {
    const table = new Table({ length: 3 }, rolls([6, 5], [4, 4]));
    for (let seat: Seat | null = 0; seat !== null; seat = backgammon.toAct(table.state)) table.play(seat);
    expect(table.state.lastGame?.reason).toBe('bearoff');
  });
});
