import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { backgammon, type BackgammonFact } from '@scorebook/backgammon';
import { scratchFolder } from '@scorebook/event-store/testing';
import type { Chance } from '@scorebook/games-core';
import { findProgram } from '@scorebook/server-analysis';
import { Desk } from '../testing/desk';
import { matchFile } from '../testing/files';
import { standIn, useBench } from './bench';

const { test: club, ask, chessGame, imported, mistakesIn, review, reviewed, worker } = useBench();

describe('Stockfish', () => {
  it('finds the blunder, and follows the mate to the board', async () => {
    const id = await chessGame('1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0');
    const { engine, evaluations, figures } = await reviewed(id);
    expect(engine).toEqual({ name: 'Stockfish', version: expect.stringMatching(/^\d/), depth: 8 });
    expect(await mistakesIn(id)).toContainEqual(expect.stringMatching(/^blunder Nf6 > (g6|Qe7|Qf6)$/));
    expect(evaluations.slice(-2)).toEqual([
      { step: 6, chance: expect.closeTo(0.975, 2), mate: 1 },
      { step: 7, chance: expect.closeTo(0.975, 2), mate: 0 },
    ]);
    expect(figures).toMatchObject([
      { decisions: 4, counts: { blunder: 0 } },
      { decisions: 3, counts: { blunder: 1 } },
    ]);
    expect(figures[0].accuracy).toBeGreaterThan(figures[1].accuracy! + 20);
  });

  it.each([
    ['standard', 'R3K3 w Q', '1. Ra2 0-1', [expect.stringMatching(/^blunder Ra2 > (O-O-O|Rd1)#$/)]],
    ['chess960', 'RK6 w A', '1. Ra2 0-1', ['blunder Ra2 > O-O-O#']],
    ['chess960', 'RK6 w A', '1. O-O-O# 1-0', []],
  ])('knows how to castle from a set-up position in %s: %s, %s', async (variant, rest, moves, mistakes) => {
    const id = await chessGame(
      moves,
      `[Variant "${variant}"]\n[SetUp "1"]\n[FEN "2rkr3/2p1p3/8/8/8/8/8/${rest} - 0 1"]`,
    );
    expect((await reviewed(id)).evaluations[0]).toMatchObject({ mate: 1 });
    expect(await mistakesIn(id)).toEqual(mistakes);
  });

  it('keeps to the seats when the colours change between games', async () => {
    let match = await club.match({ kind: 'chess', length: 2 });
    while (match.phase !== 'play') match = await club.root.act(match, { type: 'ready' });
    for (const move of 'f3 e5 g4 Qh4# f3 e5 g4 Qh4#'.split(' '))
      match = await club.root.act(match, { type: 'move', move });
    const first = await reviewed(match.id);
    expect(first.evaluations.at(-1)!.chance).toBeLessThan(0.03);
    expect(first.mistakes.at(-1)).toMatchObject({ seat: 0, step: 3, severity: 'blunder' });
    expect(await review(match.id, 2)).toMatchObject({
      evaluations: expect.arrayContaining([{ step: 4, chance: expect.closeTo(0.975, 2), mate: 0 }]),
      mistakes: expect.arrayContaining([expect.objectContaining({ seat: 1, step: 3, severity: 'blunder' })]),
    });
    expect(await club.root.refusal('GET', `matches/${match.id}/review?game=3`)).toBe('404 game-not-found');
  });

  it('counts a repetition as level, and passes over a null move', async () => {
    const ahead = '[SetUp "1"]\n[FEN "7k/8/8/8/8/8/8/KQ6 b - - 0 1"]';
    const shuffle = '1... Kg8 2. Qb2 Kf8 3. Qb1 Kg8 4. Qb2 Kf8 5. Qb1 Kg8 6. Qb2 Kf8 7. Qb1 Kg8 8. Qb2 Kf8 9. Qb1 Kg8';
    expect((await reviewed(await chessGame(`${shuffle} 1/2-1/2`, ahead))).evaluations.at(-1)!.chance).toBe(0.5);
    const { figures } = await reviewed(await chessGame('1. e4 -- 2. d4 e6 1-0'));
    expect(figures.map(({ decisions }) => decisions)).toEqual([2, 1]);
  });

  it('reviews a score sheet around its illegal move, and a corrected sheet makes that stale', async () => {
    const desk = await Desk.start(club, 2);
    const id = desk.open[0]!.matchId!;
    await desk.finishGames();
    const moves = (text: string) => text.split(' ').map((each) => ({ type: 'move', text: each }));
    const save = (entries: object[]) =>
      club.root.call('PUT', `matches/${id}/sheet`, { sheet: { games: [{ entries }] }, reason: 'Read again' });
    const position = 'rnbqkbnr/pppp1ppp/8/4p3/4P1N1/8/PPPP1PPP/RNBQKB1R b KQkq - 1 2';
    await save([...moves('e4 e5 Ng4'), { type: 'set-up', position }, ...moves('d5 exd5 smudged Qe2')]);
    expect(await reviewed(id)).toMatchObject({ legal: false, figures: [{ decisions: 2 }, { decisions: 2 }] });
    await save(moves('e4 e5 Nf3'));
    expect(await review(id)).toEqual({ status: 'stale' });
  });
});

/** The same match each time, of erratic plays and cube actions. */
function erraticMatch(request: object) {
  let seed = 7;
  const lot = (_: number, size: number) => (seed = (seed * 48271) % 2147483647) % size;
  const chance: Chance = { lot, dice: (n) => [lot(n, 6) + 1, lot(n, 6) + 1] };
  const settings = backgammon.settings(request);
  if (!settings.ok) throw new Error(settings.refusal.code);
  const games: BackgammonFact[][] = [];
  let state = backgammon.start(settings.value);
  while (!backgammon.outcome(state)) {
    let facts = backgammon.advance(state, chance);
    if (facts.length === 0) {
      const seat = backgammon.toAct(state)!;
      const cubeRests = lot(0, 12) > 0;
      const actions = backgammon
        .actions(state, seat)
        .filter(({ type }) => !['resign', 'stop', cubeRests && 'double'].includes(type));
      const decided = backgammon.decide(state, seat, actions[lot(0, actions.length)]!, chance);
      if (!decided.ok) throw new Error(decided.refusal.code);
      facts = decided.value;
    }
    for (const fact of facts) {
      if (fact.type === 'game-started') games.push([]);
      games.at(-1)!.push(fact);
      state = backgammon.evolve(state, fact);
    }
  }
  const record = { settings: settings.value, names: ['Anna', 'Bea'] as const, tags: {}, playedOn: null, games };
  return backgammon.formats.find(({ id }) => id === 'sgf')!.write({ ...record, outcome: backgammon.outcome(state) });
}

/** What GNU Backgammon reports when it is given the whole match at once. */
async function ownStatistics(sgf: string) {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'match.sgf'), sgf);
  const input = ['chequerplay', 'cubedecision']
    .map((part) => `set analysis ${part} evaluation plies 0\n`)
    .join('')
    .concat('set beavers 0\nload match match.sgf\nanalyse match\nshow statistics match\n');
  const env = { ...process.env, HOME: folder, LC_ALL: 'C' };
  const report = execFileSync((await findProgram('gnubg'))!, ['-t', '-q', '-r'], {
    cwd: folder,
    env,
    input,
  }).toString();
  return (label: string) => {
    const line = report.split('\n').findLast((each) => each.startsWith(label))!;
    return line
      .replace(/\(.*?\)/g, '')
      .match(/[+-]?\d[\d.]*/g)!
      .map(Number);
  };
}

describe('the draughts engine', () => {
  async function played(moves: string, request: object) {
    let match = await club.match({ kind: 'draughts', ...request });
    while (match.phase !== 'play') match = await club.root.act(match, { type: 'ready' });
    for (const move of moves.split(' ')) match = await club.root.act(match, { type: 'move', move });
    return (match.phase === 'over' ? match : await club.root.act(match, { type: 'concede' })).id;
  }

  it('finds the shot that a move allowed, and counts no forced move as a decision', async () => {
    const id = await played('32-28 18-23 37-32 23-29 34x23 17-22 28x17 19x26', { variant: 'international' });
    const { engine, mistakes, figures, evaluations } = await reviewed(id);
    expect(engine).toEqual({ name: 'Scorebook Draughts', version: '1', depth: expect.any(Number) });
    expect(mistakes[0]).toMatchObject({ step: 3, seat: 0, severity: 'blunder' });
    expect(mistakes[0]!.line.length).toBeGreaterThan(2);
    expect(figures).toMatchObject([{ decisions: 3 }, { counts: { blunder: 0 } }]);
    expect(evaluations.at(-1)!.pawns).toBeLessThan(-1);
  });

  it('keeps to the seats in both games, and says where it is unproven', async () => {
    const id = await played('c3-d4 e5xc3 c3-d4 e5xc3', { variant: 'russian', position: 'W:Wc3:Be5', length: 2 });
    const first = await reviewed(id);
    expect(first.engine.unproven).toBe(true);
    expect(first.evaluations.slice(1)).toEqual([
      { step: 1, chance: 0, mate: 1 },
      { step: 2, chance: 0, mate: 0 },
    ]);
    expect(await mistakesIn(id)).toEqual(['blunder c3-d4 > c3-b4']);
    expect(await review(id, 2)).toMatchObject({
      mistakes: [{ seat: 1, step: 1 }],
      evaluations: [{}, {}, { chance: 1 }],
    });
  });

  it('blames the player who lets a won game be drawn by repetition', async () => {
    const shuffle = '1-5 32-27 5-1 27-32';
    const { evaluations, mistakes } = await reviewed(
      await played(`${shuffle} ${shuffle}`, { position: 'B:WK32:BK1,K2,K3' }),
    );
    expect(evaluations.at(-1)!.chance).toBe(0.5);
    expect(mistakes).toMatchObject([{ seat: 0, severity: 'blunder' }]);
  });
});

describe('GNU Backgammon', () => {
  it.each([
    ['a match', { length: 3 }],
    ['an unlimited session', { length: 0, options: { jacoby: true, gameLimit: 3 } }],
  ])('gives %s the figures of its own statistics', async (_, request) => {
    const sgf = erraticMatch(request);
    const { figures, engine } = await reviewed(await imported(sgf));
    const own = await ownStatistics(sgf);
    expect(engine).toEqual({ name: 'GNU Backgammon', version: expect.stringMatching(/^1\.\d/), depth: 0 });
    for (const seat of [0, 1] as const) {
      expect(figures[seat].decisions).toBe(own('Unforced moves')[seat]! + own('Close or actual cube')[seat]!);
      expect(figures[seat].pr).toBeCloseTo(-own('Error rate mEMG')[seat]! / 2, 0);
      expect(figures[seat].luck).toBeCloseTo(own('Luck total EMG')[seat]!, 1);
    }
  });

  it.each([7, 99])('names cube errors and the better play, in a match to %i', async (length) => {
    const file = matchFile('Cecil', 'Dora').toString().replace('3 point', `${length} point`);
    const id = await imported(file.replace('42: 8/4 6/4  ', '42: 6/2 6/4  '));
    expect((await reviewed(id)).figures.map(({ cubeErrors }) => cubeErrors)).toEqual([2, 2]);
    expect(await mistakesIn(id, 2)).toEqual([
      'blunder 6/4 6/2 > 8/4 6/4',
      expect.stringMatching(/^\w+ double > nothing$/),
      'blunder drop > take',
    ]);
  });

  it('stops at an illegal play, and goes on with the next game', async () => {
    const id = await imported(matchFile('Emil', 'Fay').toString().replace('21: 13/11 24/23', '21: 13/7 24/23'));
    expect(await reviewed(id)).toMatchObject({ legal: false, evaluations: [{ step: 2 }], mistakes: [] });
    expect(await review(id, 3)).toMatchObject({ legal: true, evaluations: [{ step: 2 }, { step: 4 }] });
  });

  it('is told no name, tag or comment, and neither is Stockfish', async () => {
    const log = join(scratchFolder(), 'heard');
    const relay = `while read -r line; do { echo "$line"; env; cat ./* 2>&1; } >> ${log}; echo "$line"; done`;
    const spy = async (program: string) => standIn(`${relay} | ${await findProgram(program)} "$@"`).path;
    const analyst = await worker({ SCOREBOOK_STOCKFISH: await spy('stockfish'), SCOREBOOK_GNUBG: await spy('gnubg') });
    const ids = [
      await chessGame('1. e4 {Typed} e5 1-0', '[Event "Typed"]'),
      await imported(matchFile('Typed A', 'Typed B', '; [Event "Typed"]')),
    ];
    for (const id of ids) {
      await ask(id);
      await analyst.take(id);
      expect((await review(id)).status).toBe('done');
    }
    const heard = readFileSync(log, 'utf8');
    expect(heard).toMatch(/go depth 8[^]*PW\[First\]/);
    expect(heard).not.toMatch(/Typed|DATABASE_URL/);
  });
});
