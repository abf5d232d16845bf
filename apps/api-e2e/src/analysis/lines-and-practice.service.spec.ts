import { chmodSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  Engines,
  FinishedReview,
  FoundLines,
  type Action,
  type ComputerStatus,
  type EngineLines,
  type ImportReport,
  type Match,
  type MatchRatings,
  type MatchSummary,
  type Page,
  type Review,
} from '@scorebook/contracts';
import { scratchFolder } from '@scorebook/event-store/testing';
import { AttemptLimiter } from '@scorebook/server-people';
import { playMoves, readPosition } from '@scorebook/study';
import { verify } from '@scorebook/verify';
import { useClub, type Client } from '../testing/test-club';
import { until } from './bench';

// GNU Backgammon is given whole paths, and on Windows those hold the user's name.
const TMPDIR = join(scratchFolder(), 'Kovács Éva');
mkdirSync(TMPDIR);
Object.assign(process.env, { TMPDIR, SCOREBOOK_STOCKFISH_DEPTH: '8', SCOREBOOK_REVIEW_NICENESS: '0' });
const test = useClub();

const MATE_IN_TWO = '7k/8/8/8/8/8/R7/1R4K1 w - - 0 1';
const ITALIAN = 'e4 e5 Nf3 Nc6 Bc4 Bc5 c3 Nf6 d3 d6 O-O a6'.split(' ');
const CLOCK = { type: 'increment', seconds: 600 };

const address = (query: Record<string, string>) => `engine-lines?${new URLSearchParams(query)}`;
const lines = (asker: Client, kind: string, position: string, variant = 'standard') =>
  asker.get<EngineLines>(address({ kind, variant, position }));
const found = async (...question: Parameters<typeof lines>) => FoundLines.parse(await lines(...question));
const read = (id: string) => test.root.get<Match>(`matches/${id}`);

function after(kind: string, moves: string[], variant = 'standard') {
  const start = readPosition(kind, variant);
  const line = start.ok ? playMoves(start.value, moves) : start;
  if (!line.ok) throw new Error(line.refusal.code);
  return line.value.at(-1)!.position.text;
}

async function realMatch(member: Client, moves: string[], request: object = {}) {
  let match = await test.match({ kind: 'chess', players: [member.id, await test.member()], ...request });
  while (match.phase !== 'play') match = await test.root.act(match, { type: 'ready' });
  for (const move of moves) match = await test.root.act(match, { type: 'move', move });
  return match;
}

const concede = async ({ id }: Match) => test.root.act(await read(id), { type: 'concede' });
const practise = (member: Client, request: object) =>
  member.call<Match>('POST', 'practice', { level: 1, seat: 0, ...request });

/** Waits for the computer. */
async function ownTurn(member: Client, id: string) {
  await until(async () => [member.id, null].includes((await read(id)).toAct));
  return read(id);
}

async function reply(member: Client, id: string, action: Action) {
  await member.act(await ownTurn(member, id), action);
  return ownTurn(member, id);
}

describe('engine lines', () => {
  let anna: Client;
  beforeAll(async () => void (anna = await test.signedIn()));

  it('give the best chess moves in order, with their continuations', async () => {
    const { lines, unit } = await found(anna, 'chess', MATE_IN_TWO);
    expect(unit).toBe('pawns');
    expect(lines).toHaveLength(3);
    expect(lines[0]).toMatchObject({
      moves: [expect.stringMatching(/^R[ab]7$/), 'Kg8', expect.stringMatching(/#$/)],
      winIn: 2,
      grade: null,
    });
    expect(lines[2]!.value).toBeLessThan(lines[0]!.value);
  });

  it('say in draughts that an evaluation is unproven', async () => {
    const { engine, lines } = await found(anna, 'draughts', 'W:Wc3:Bd4', 'russian');
    expect(engine.unproven).toBe(true);
    expect(lines).toEqual([expect.objectContaining({ moves: [expect.stringMatching(/^c3.e5$/)], winIn: 1 })]);
  });

  it('rank the plays of a backgammon roll for either side, and judge the cube before one', async () => {
    for (const roll of ['31', '13']) {
      const { lines } = await found(anna, 'backgammon', after('backgammon', [roll]));
      expect(lines[0]!.moves).toEqual(['8/5 6/5']);
      expect(lines[1]!.grade).toBe('blunder');
    }
    const early = await found(anna, 'backgammon', after('backgammon', ['31', '8/5 6/5']));
    expect(early.cube?.action).toBe('no-double');
    // Two checkers on the two point come off with 26 rolls of 36, and the opponent needs one turn.
    const lastRoll = await found(anna, 'backgammon', 'XGID=--B---------------------a-:0:0:1:D:0:0:0:0:10');
    expect(lastRoll.cube).toMatchObject({ action: 'double-take', chance: expect.closeTo(26 / 36, 2) });
  });

  it('refuse an impossible position, and have nothing to say after a mate', async () => {
    expect((await anna.send('GET', address({ kind: 'chess', position: '8/8/8/8/8/8/8/K7 w - - 0 1' }))).status).toBe(
      422,
    );
    expect(await lines(anna, 'chess', after('chess', ['f3', 'e5', 'g4', 'Qh4']))).toEqual({ status: 'game-over' });
  });

  it('are rationed for each member, but for answers that are remembered', async () => {
    const greedy = await test.signedIn();
    const limiter = test.club.app.get(AttemptLimiter);
    for (let used = 0; used < 200; used++) await limiter.ration(`engine lines ${greedy.id}`, 200);
    expect(await greedy.refusal('GET', address({ kind: 'draughts' }))).toBe('429 too-many-searches');
    expect((await lines(greedy, 'chess', MATE_IN_TWO)).status).toBe('done');
  });

  it('are withheld during one’s timed game, whatever the position', async () => {
    const match = await realMatch(anna, ['e4'], { clock: CLOCK });
    expect(await lines(anna, 'chess', MATE_IN_TWO)).toEqual({
      status: 'withheld',
      cause: 'timed-game',
      match: match.id,
    });
    expect(await anna.refusal('POST', 'practice', { kind: 'draughts', level: 1 })).toBe('409 practice-timed-game');
    await concede(match);
  });

  it('are withheld from everybody for a position in play, also when it is disguised', async () => {
    const [match, friend] = [await realMatch(anna, ITALIAN), await test.signedIn()];
    const [placement = ''] = match.position.split(' ');
    const swapped = [...placement].map((sign) => (sign < 'a' ? sign.toLowerCase() : sign.toUpperCase())).join('');
    const disguises = [
      match.position,
      after('chess', [...ITALIAN, 'Bb3', 'Ba7', 'h3']),
      `${swapped.split('/').reverse().join('/')} b - - 0 30`,
      match.position.replace('PP3PPP', 'PP3PP1'),
    ];
    for (const position of disguises) {
      expect(await lines(anna, 'chess', position)).toEqual({
        status: 'withheld',
        cause: 'live-position',
        match: match.id,
      });
      expect(await lines(friend, 'chess', position)).toEqual({
        status: 'withheld',
        cause: 'others-position',
        match: null,
      });
    }
    const copy = { kind: 'chess', level: 4, position: match.position };
    expect(await anna.refusal('POST', 'practice', copy)).toBe('409 practice-live-position');
    expect(await friend.refusal('POST', 'practice', copy)).toBe('409 practice-others-position');
    expect((await lines(anna, 'chess', MATE_IN_TWO)).status).toBe('done');
    await concede(match);
    expect((await lines(anna, 'chess', match.position)).status).toBe('done');
  });

  it('are withheld in draughts and backgammon too', async () => {
    const draughts = await realMatch(anna, ['32-28'], { kind: 'draughts', variant: 'international' });
    const next = after('draughts', ['32-28', '19-23'], 'international');
    expect((await lines(anna, 'draughts', next, 'international')).status).toBe('withheld');
    const backgammon = await test.root.play((await realMatch(anna, [], { kind: 'backgammon' })).id, 2);
    expect((await lines(anna, 'backgammon', backgammon.position)).status).toBe('withheld');
    await Promise.all([draughts, backgammon].map(concede));
  });
});

describe('a review', () => {
  it('has the line behind a better move, and opens without one as an earlier release stored it', async () => {
    const file = Buffer.from('[White "A"]\n[Black "B"]\n\n1. f3 e5 2. g4 Qh4# 0-1\n');
    const path = `matches/${(await test.root.call<ImportReport>('POST', 'imports', file)).matches[0]!.matchId}/review`;
    await test.root.call('POST', path);
    await until(async () => (await test.root.get<Review>(path)).status === 'done');
    const blunder = async () => FinishedReview.parse(await test.root.get(path)).mistakes.at(-1)!;
    const { line, better } = await blunder();
    expect(line.slice(0, 2).map(({ step }) => step?.seat)).toEqual([1, 0]);

    await test.club.database.query(
      `UPDATE reviews SET analysis = regexp_replace(analysis::text, '"line": \\[[^]]*\\], ', '', 'g')::jsonb`,
    );
    expect(await blunder()).toMatchObject({ better, line: [] });
  });
});

describe('practice', () => {
  it('is an ordinary match that verifies, and counts nowhere', async () => {
    const member = await test.signedIn();
    const { id } = await practise(member, { kind: 'chess', seat: 1, position: MATE_IN_TWO, level: 4 });
    const match = await reply(member, id, { type: 'move', move: 'Kg8' });
    expect(match).toMatchObject({ status: 'finished', result: { winner: 'computer-4' } });
    expect(match.people[0]).toEqual({ id: 'computer-4', name: 'Computer (level 4)', member: false });
    expect(await verify([Buffer.from(await test.root.get<string>(`matches/${id}/record`))])).toMatchObject({
      ok: true,
    });

    const file = Buffer.from(await test.root.get<string>(`matches/${id}/download`));
    expect((await test.root.call<ImportReport>('POST', 'imports', file)).matches).toMatchObject([{ matchId: id }]);

    expect((await test.root.get<MatchRatings>(`matches/${id}/ratings`)).unrated).toBe('practice');
    await test.settled();
    expect(await test.dump(['results'])).not.toContain(id);
    const listed = async (practice: string) =>
      (await test.root.get<Page<MatchSummary>>(`matches?player=${member.id}&practice=${practice}`)).items.length;
    expect([await listed('only'), await listed('without')]).toEqual([1, 0]);
    expect(await member.call<Match>('POST', `matches/${id}/rematch`)).toMatchObject({
      phase: 'play',
      toAct: member.id,
    });
  });

  it('gives takebacks and declines draws', async () => {
    const member = await test.signedIn();
    const { id, position } = await practise(member, { kind: 'draughts', variant: 'international' });
    await member.act(await reply(member, id, { type: 'move', move: '32-28' }), { type: 'offer-takeback' });
    await until(async () => (await read(id)).position === position);
    const { version } = await member.act(await reply(member, id, { type: 'move', move: '35-30' }), {
      type: 'offer-draw',
    });
    await until(async () => (await read(id)).version > version);
    expect((await read(id)).steps.at(-1)?.code).toBe('draw-declined');
  });

  it('plays backgammon, takes an early double, and accepts a fair resignation', async () => {
    const member = await test.signedIn();
    const { id } = await practise(member, { kind: 'backgammon', length: 7, level: 3 });
    await until(async () => (await read(id)).actionsBySeat[1].every(({ type }) => type !== 'ready'));
    const { actions } = await reply(member, id, { type: 'ready' });
    if (actions[0]!.type === 'move') await reply(member, id, actions[0]!);
    const match = await reply(member, id, { type: 'double' });
    expect(match.steps.at(-1)?.code).toBe('take');
    expect((await reply(member, id, { type: 'resign', level: 1 })).score).toEqual([0, 2]);
  });

  it('waits while its position is in a real game, and makes the move after a restart', async () => {
    const member = await test.signedIn();
    const real = await realMatch(member, ['b4']);
    const copy = await member.act(await practise(member, { kind: 'chess' }), { type: 'move', move: 'b4' });
    expect(await member.get<ComputerStatus>(`practice/${copy.id}`)).toMatchObject({
      status: 'withheld',
      match: real.id,
    });
    // The computer takes a member's matches in turn, so by this reply it has looked at the copy.
    await reply(member, (await practise(member, { kind: 'draughts', variant: 'international' })).id, {
      type: 'move',
      move: '32-28',
    });
    expect((await read(copy.id)).version).toBe(copy.version);

    await test.club.close();
    await test.open(test.location);
    await concede(real);
    expect((await ownTurn(member, copy.id)).steps).toHaveLength(2);
  });

  it('is limited to five unfinished matches', async () => {
    const member = await test.signedIn();
    for (let open = 0; open < 5; open++) await practise(member, { kind: 'draughts' });
    expect(await member.refusal('POST', 'practice', { kind: 'draughts', level: 1 })).toBe('429 too-much-practice');
  });
});

describe('an engine’s path', () => {
  const stockfish = async () => Engines.parse(await test.root.get('engines')).programs[0]!;
  const refusal = (path: string) => test.root.refusal('PUT', 'engines/chess', { path });

  function script(name: string, body: string) {
    const path = join(scratchFolder(), name);
    writeFileSync(path, `#!/bin/sh\n${body}\n`, { mode: 0o755 });
    return path;
  }

  it('is used once the program has answered as that engine, until it is forgotten', async () => {
    const usual = await stockfish();
    expect(usual).toMatchObject({ status: 'found', version: expect.stringMatching(/^\d/), givenPath: null });
    const path = script('stockfish-x86-64', `exec ${usual.path}`);
    await test.root.call('PUT', 'engines/chess', { path: `"${path}"` });
    expect(await stockfish()).toMatchObject({ status: 'found', path });
    await test.root.call('PUT', 'engines/chess', { path: null });
    expect(await stockfish()).toEqual(usual);
  });

  it('is refused for anything else', async () => {
    const [other, open, link] = [
      script('other', 'exit'),
      script('stockfish', 'exit'),
      join(scratchFolder(), 'stockfish'),
    ];
    chmodSync(open, 0o777);
    symlinkSync(other, link);
    expect(await refusal('stockfish')).toBe('422 path-not-absolute');
    expect(await refusal(other)).toBe('422 path-of-other-name');
    expect(await refusal(link)).toBe('422 path-of-other-name');
    expect(await refusal(join(scratchFolder(), 'stockfish'))).toBe('422 path-not-a-program');
    expect(await refusal(open)).toBe('422 path-open-to-all');
    expect(await refusal(script('stockfish', 'exit'))).toBe('422 path-not-the-engine');
    expect((await stockfish()).givenPath).toBeNull();
  });
});
