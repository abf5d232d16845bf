import { backgammon, type BackgammonFact } from '@scorebook/backgammon';
import { chooseGame, replayOf, UNKNOWN_DATE, type ChosenGame, type MatchState } from '@scorebook/domain';
import { computerId, type Chance, type GameFact, type Result, type Seat } from '@scorebook/games-core';
import { DEPTH, entryOf, PositionIndex, questionAbout, type PlayerFilter } from './index';

function value<Value>(result: Result<Value>) {
  if (!result.ok) throw new Error(result.refusal.code);
  return result.value;
}

interface Details extends Partial<MatchState> {
  kind?: string;
  variant?: string;
  length?: number;
}

function finished(games: GameFact[][], winner: Seat | null, { kind = 'chess', variant, length = 1, ...rest }: Details) {
  const state = {
    ...value(chooseGame({ kind, variant, length })),
    players: ['ann', 'bob'],
    partners: null,
    playedOn: '2025-01-01',
    games: games.length,
    result: { winner, reason: 'reported', score: null },
    ...rest,
  } as MatchState;
  return { state, games: games.map((facts) => ({ facts, legal: true })) };
}

function factsOf(moves: string, first = 0) {
  return [
    { type: 'game-started', game: 1, first, position: null },
    ...moves.split(' ').map((move, ply) => ({ type: 'moved', seat: (ply + first) % 2, move })),
  ];
}

/** The first facts of a game of arbitrary moves, with a draw offer among them. */
function arbitraryGame({ game, settings }: ChosenGame, length: number) {
  let seed = 7;
  const pick = (size: number) => (seed = (seed * 48_271) % 2_147_483_647) % size;
  const chance: Chance = { dice: () => [1 + pick(6), 1 + pick(6)], lot: (_, size) => pick(size) };
  const facts: GameFact[] = [];
  for (let state = game.start(settings); facts.length < length && !game.outcome(state);) {
    let next = game.advance(state, chance);
    if (next.length === 0) {
      const seat = game.toAct(state)!;
      const actions = game.actions(state, seat);
      const moves = actions.filter(({ type }) => type === 'move' || type === 'roll');
      const offer = facts.length === 9 && actions.find(({ type }) => type === 'offer-draw');
      next = value(game.decide(state, seat, offer || moves[pick(moves.length)]!, chance));
    }
    facts.push(...next);
    state = next.reduce(game.evolve, state);
  }
  return facts;
}

class Club {
  readonly index = new PositionIndex();
  private added = 0;

  record(games: GameFact[][], winner: Seat | null, details: Details = {}, id = `m${this.added}`) {
    const { state, games: recorded } = finished(games, winner, details);
    this.index.set(id, this.added++, entryOf(state, recorded));
    return this;
  }

  add(moves: string, winner: Seat | null = 0, details: Details = {}, id?: string) {
    return this.record([factsOf(moves)], winner, details, id);
  }

  at(request: { kind?: string; variant?: string; position?: string; dice?: string } = {}, player?: PlayerFilter) {
    const { kind = 'chess' } = request;
    const question = value(questionAbout({ ...request, kind }));
    return this.index.explore(kind, question.variant, question, 3, player);
  }

  /** Such as "e4 +2 =0 -1". */
  moves(...asked: Parameters<Club['at']>) {
    return this.at(...asked).moves.map(({ dice, move, wins, draws, losses }) =>
      [dice, move, `+${wins} =${draws} -${losses}`].filter(Boolean).join(' '),
    );
  }
}

const AFTER_E4 = 'rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq e3 0 1';

it('lists the most played move first, with results for the side to move', () => {
  const club = new Club().add('d4 d5').add('e4 e5').add('e4 c5', 1).add('e4 c5', null);
  expect(club.moves()).toEqual(['e4 +1 =1 -1', 'd4 +1 =0 -0']);
  expect(club.moves({ position: AFTER_E4 })).toEqual(['c5 +1 =1 -0', 'e5 +0 =0 -1']);
});

it('joins transpositions, whatever the move counters and an en passant square that cannot be used', () => {
  const club = new Club().add('Nf3 d5 d4 Nf6').add('d4 d5 Nf3 Nf6').add('d4 d5 Nf3 e6');
  const position = 'rnbqkbnr/ppp1pppp/8/3p4/3P4/5N2/PPP1PPPP/RNBQKB1R b KQkq d3 7 30';
  expect(club.moves({ position })).toEqual(['Nf6 +0 =0 -2', 'e6 +0 =0 -1']);
});

it('keeps apart positions that differ in the right to castle', () => {
  const club = new Club().add('e4 e5 Ke2 Ke7 Ke1 Ke8 a3').add('e4 e5 Nf3');
  const position = 'rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2';
  expect(club.at({ position }).moves.map(({ move }) => move)).toEqual(['Ke2', 'Nf3']);
});

it('counts a game that repeats a position once, and once for each move from it', () => {
  const club = new Club().add('Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8 e4');
  expect(club.moves()).toEqual(['Nf3 +1 =0 -0', 'e4 +1 =0 -0']);
  expect(club.at()).toMatchObject({ total: { games: 1 }, games: [{ step: 0, played: { move: 'Nf3' } }] });
});

it('lists a game that ended in the position, with no move', () => {
  expect(new Club().add('e4').at({ position: AFTER_E4 })).toMatchObject({ moves: [], games: [{ played: null }] });
});

it('gives the latest games, and those without a date last', () => {
  const club = new Club();
  for (const playedOn of ['2021', '2024-05-02', UNKNOWN_DATE, '2019', '2024-05-01', '2020', '2018', '2025', '2017'])
    club.add('e4', 0, { playedOn });
  expect(club.at().games.map(({ playedOn }) => playedOn)).toEqual(['2025', '2024-05-02', '2024-05-01']);
});

it('follows the colours and results of each game of a longer match, and leaves out one that broke off', () => {
  const won = (winner: Seat) => ({ type: 'game-ended', winner, points: 2, reason: 'resignation' });
  const games = [[...factsOf('e4'), won(0)], [...factsOf('d4', 1), won(0)], factsOf('c4')];
  const club = new Club().record(games, 0, { length: 3 });
  expect(club.moves({}, { ids: ['ann'], toMove: true })).toEqual(['e4 +1 =0 -0']);
  expect(club.moves({}, { ids: ['ann'], toMove: false })).toEqual(['d4 +0 =0 -1']);
  expect(club.at({}, { ids: ['bob'] }).total.games).toBe(2);
});

it.each<[string, Details]>([
  ['in play', { result: null }],
  ['annulled', { result: { winner: null, reason: 'void', score: null } }],
  ['without a result', { result: { winner: null, reason: 'unfinished', score: null } }],
  ['forfeited', { result: { winner: 0, reason: 'forfeit', score: null } }],
  ['against the computer', { players: ['ann', computerId(1)] }],
])('drops a game that is %s, and gives its place to the next', (_, details) => {
  const club = new Club().add('e4 e5 Nf3', 0, {}, 'same').add('e4 e5 Nf3', 0, details, 'same').add('d4');
  expect(club.moves()).toEqual(['d4 +1 =0 -0']);
  expect(club.at({ position: AFTER_E4 }).total.games).toBe(0);
});

it("counts a doubles game, but as no one player's", () => {
  const club = new Club().add('e4', 0, { partners: ['cy', 'di'] });
  expect([club.at().total.games, club.at({}, { ids: ['ann'] }).total.games]).toEqual([1, 0]);
});

it('keeps variants apart, and knows that Black begins English draughts', () => {
  const english = { kind: 'draughts', variant: 'english' };
  const club = new Club().add('11-15 23-19', 0, english);
  expect(club.moves(english)).toEqual(['11-15 +1 =0 -0']);
  expect(club.moves({ kind: 'draughts', variant: 'international' })).toEqual([]);
  expect(value(questionAbout(english)).turn).toBe('black');
});

describe('backgammon', () => {
  const kind = backgammon.kind;
  const opening = (dice: [number, number], ...steps: [number, number][]): BackgammonFact[] => [
    { type: 'game-started', game: 1, score: [0, 0], crawford: false },
    { type: 'opening-rolled', dice },
    { type: 'played', seat: dice[0] > dice[1] ? 0 : 1, steps },
  ];
  const club = new Club()
    .record([opening([5, 2], [13, 8], [8, 6])], 0, { kind })
    .record([opening([2, 5], [8, 6], [13, 8])], 0, { kind })
    .record([opening([3, 1], [8, 5], [6, 5])], 0, { kind })
    .record([opening([3, 1], [24, 10])], 0, { kind });

  it('joins a play by either seat and in any order, and leaves out an illegal one', () => {
    expect(club.moves({ kind })).toEqual(['52 13/6 +1 =0 -1', '31 8/5 6/5 +1 =0 -0']);
  });

  it.each([{ dice: '13' }, { position: 'XGID=-b----E-C---eE---c-e----B-:1:1:-1:31:2:4:0:7:10' }])(
    'takes the roll from %j',
    (request) => expect(club.moves({ kind, ...request })).toEqual(['31 8/5 6/5 +1 =0 -0']),
  );
});

it.each([
  ['chess', 'standard'],
  ['chess', 'chess960'],
  ['draughts', 'international'],
  ['draughts', 'english'],
  ['backgammon', 'standard'],
])("finds each early position of a game of %s (%s) at its replay's frame", (kind, variant) => {
  const facts = arbitraryGame(value(chooseGame({ kind, variant, length: 1 })), 100);
  const club = new Club().record([facts], 0, { kind, variant });
  const { state, games } = finished([facts], 0, { kind, variant });
  const { frames } = replayOf(state, games, 1);
  const before = frames.filter((_, at) => ['move', 'play', 'no-play'].includes(frames[at + 1]?.step?.code ?? ''));
  expect(before.length).toBeGreaterThan(kind === 'chess' ? DEPTH : 20);
  for (const [ply, { position }] of before.entries()) {
    const found = club.at({ kind, variant, position }).games.map(({ step }) => frames[step]?.position);
    expect(found).toEqual(ply < DEPTH ? [position] : []);
  }
});

it.each([
  [{ kind: 'go' }, 'unknown-game'],
  [{ kind: 'chess', position: '8/8/8/8/8/8/8/8 w - - 0 1' }, 'one-king-each'],
  [{ kind: 'draughts', variant: 'english', position: 'W:W1:B1' }, 'square-used-twice'],
  [{ kind: 'backgammon', position: 'nonsense' }, 'bad-position-id'],
])('refuses %j', (request, code) => {
  expect(questionAbout(request)).toMatchObject({ refusal: { code } });
});
