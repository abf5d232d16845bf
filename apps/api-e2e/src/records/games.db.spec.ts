import type { ClubTable, ImportReport, Match, MatchSummary, Page, Person, Tournament } from '@scorebook/contracts';
import { Replay } from '@scorebook/contracts';
import { unzipSync } from 'fflate';
import { matchFile } from '../testing/files';
import { useClub } from '../testing/test-club';

const test = useClub();

const FOOLS_MATE = 'f3 e5 g4 Qh4#';

function pgn(white: string, black: string, result: string, moves: string, tags: Record<string, string> = {}) {
  const header = Object.entries({ White: white, Black: black, Result: result, ...tags }).map(
    ([name, value]) => `[${name} "${value}"]\n`,
  );
  return `${header.join('')}\n${moves} ${result}\n\n`;
}

const upload = (text: string | Buffer, query = '') =>
  test.root.call<ImportReport>('POST', `imports?${query}`, Buffer.from(text));

async function playMoves(match: Match, moves: string) {
  for (const move of moves.split(' ')) match = await test.root.act(match, { type: 'move', move });
  return match;
}

describe('the archive', () => {
  let ilse: string;
  const opponents = async (filter: string) =>
    (await test.root.get<Page<MatchSummary>>(`matches?${filter}`)).items.map(
      ({ people }) => people.find(({ id }) => id !== ilse)!.name,
    );

  beforeAll(async () => {
    ilse = await test.member('Ilse Öberg');
    await upload(
      pgn('Oberg, Ilse', 'Loser', '1-0', '1. e4 e5', { Event: 'Téli Kupa 100%', Date: '2020.01.05' }) +
        pgn('Winner', 'Oberg, Ilse', '1-0', '1. d4 d5', { Event: 'Téli Kupa 100%', Date: '2020.02.05' }) +
        pgn('Level', 'Oberg, Ilse', '1/2-1/2', '1. c4', { Event: 'Spring', Date: '2020.03.05' }) +
        pgn('Adjourned', 'Oberg, Ilse', '*', '1. Nf3', { Date: '2020.04.05' }),
    );
    await upload(matchFile('Ilse Oberg', 'Roller', '; [EventDate "2020.05.05"]'));
  });

  it.each([
    ['', ['Roller', 'Adjourned', 'Level', 'Winner', 'Loser']],
    ['result=won', ['Roller', 'Loser']],
    ['result=lost', ['Winner']],
    ['result=drawn', ['Level']],
    ['result=unfinished', ['Adjourned']],
    ['result=first&kind=chess', ['Winner', 'Loser']],
    ['event=teli%20KUPA', ['Winner', 'Loser']],
    ['event=0%25', ['Winner', 'Loser']],
    ['event=_', []],
    ['from=2020-02-05&to=2020-03-05', ['Level', 'Winner']],
    ['variant=chess960', []],
  ])('filters by "%s"', async (filter, expected) => {
    expect(await opponents(`player=${ilse}&${filter}`)).toEqual(expected);
  });

  it('counts a draw in the club table, finds guests by name, and refuses a filter that makes no sense', async () => {
    expect((await test.root.get<ClubTable>('table?kind=chess')).rows).toMatchObject([
      { player: ilse, won: 1, drawn: 1, lost: 1 },
    ]);
    expect((await test.root.get<Page<Person>>('people?name=ER')).items.map(({ name }) => name)).toEqual([
      'Ilse Öberg',
      'Loser',
      'Roller',
      'Winner',
    ]);
    expect(await test.root.refusal('GET', 'matches?result=won')).toBe('400 invalid-request');
    expect(await test.root.refusal('GET', 'matches?from=2020-02-30')).toBe('400 invalid-request');
    expect(await test.root.refusal('GET', 'matches/download?kind=draughts')).toBe('404 no-games-to-download');
  });

  it('downloads one game as one file, and several as a zip, which add nothing when imported again', async () => {
    expect(await upload(await test.root.get<string>('matches/download?kind=chess'))).toMatchObject({
      added: 0,
      duplicates: 4,
    });
    const response = await fetch(`${test.url}/api/matches/download?result=won&player=${ilse}`, {
      headers: test.root.headers,
    });
    const files = unzipSync(new Uint8Array(await response.arrayBuffer()));
    expect(Object.keys(files)).toEqual([
      '00001-Ilse-Oberg-Loser-2020-01-05.pgn',
      '00002-Ilse-Oberg-Roller-2020-05-05.mat',
    ]);
    for (const bytes of Object.values(files)) expect((await upload(Buffer.from(bytes))).duplicates).toBe(1);
  });
});

describe('a PGN file', () => {
  it('keeps comments, glyphs, variations and clock times for the replay, outside the log', async () => {
    const { matches } = await upload(
      pgn('A', 'B', '0-1', '1. e4! {Bold <b>start [%clk 0:05:00]} (1. d4 d5 (1... Nf6)) e5 {[%clk 0:04:58]}'),
    );
    const { frames } = Replay.parse(await test.root.get(`matches/${matches[0]!.matchId}/replay`));
    expect(frames[1]).toMatchObject({
      comment: 'Bold <b>start',
      glyphs: [1],
      variations: [
        [
          { step: { params: { move: 'd4' } } },
          { variations: [[{ position: expect.stringMatching(/^rnbqkb1r\/pppppppp\/5n2/) }]] },
        ],
      ],
    });
    expect(frames[2]!.clocksMs).toEqual([300_000, 298_000]);
    expect(await test.dump(['events'])).not.toContain('Bold');
  });

  it('imports the neighbours of a broken game, and replays that one up to its illegal move', async () => {
    const report = await upload(
      pgn('C', 'D', '1-0', '1. e4') +
        pgn('E', 'F', '1-0', '1. e4 e5 2. Ke3 Nc6') +
        pgn('G', 'H', '1-0', '1. e4', { Variant: 'Crazyhouse' }) +
        pgn('I', 'J', '0-1', '1. a3'),
    );
    expect(report.matches.map(({ status }) => status)).toEqual(['added', 'added', 'refused', 'added']);
    expect(report.matches[2]!.problem).toMatch(/crazyhouse/i);
    const replay = Replay.parse(await test.root.get(`matches/${report.matches[1]!.matchId}/replay`));
    expect(replay).toMatchObject({
      unplayed: expect.stringContaining('Ke3 Nc6'),
      findings: [{ line: 11, message: expect.stringContaining('Ke3') }],
    });
    expect(replay.frames.flatMap(({ step }) => step?.params.move ?? [])).toEqual(['e4', 'e5']);
  });

  it('of two games gives a fixture its result', async () => {
    const players = [await test.member('Kit One'), await test.member('Lou Two')];
    const cup = await test.tournament(players, { kind: 'chess', length: 2 });
    const file = pgn('Lou Two', 'Kit One', '1/2-1/2', '1. e4') + pgn('Kit One', 'Lou Two', '0-1', '1. d4');
    await test.root.call('POST', `tournaments/${cup.id}/fixtures/r1b1/file`, Buffer.from(file));
    expect((await test.root.get<Tournament>(`tournaments/${cup.id}`)).fixtures[0]).toMatchObject({
      winner: players[1],
      score: [0.5, 1.5],
    });
  });
});

describe('chess and draughts online', () => {
  it.each([
    'english',
    'parachute',
    'turkish',
    'czech',
    'bashni',
    'hexdame',
    'international',
    'russian',
    'brazilian',
    'lasca',
  ])('%s can be played, downloaded and recognised', async (variant) => {
    const { id } = await test.match({ kind: 'draughts', variant });
    const match = await test.root.play(id, 20);
    const { matches } = await upload(await test.root.get<string>(`matches/${id}/download`));
    expect(matches).toMatchObject([
      { status: 'duplicate', variant, games: [{ legal: true, plies: match.steps.filter(({ ply }) => ply).length }] },
    ]);
  });

  it('draw a ballot by a lot that is revealed, and play it with both colours', async () => {
    let match = await test.root.play(
      (await test.match({ kind: 'draughts', length: 2, options: { ballot: true } })).id,
      2,
    );
    const first = match;
    match = await test.root.act(match, { type: 'resign' });
    expect([first.steps.length, match.position, match.toAct]).toEqual([
      4,
      first.position,
      first.players.find((id) => id !== first.toAct),
    ]);
    expect(await test.root.act(match, { type: 'resign' })).toMatchObject({
      score: [1, 1],
      result: { winner: null },
      dice: { serverSeeds: [expect.any(String)] },
    });
  });

  it('link a draw by repetition to its positions', async () => {
    const match = await playMoves(await test.match({ kind: 'chess' }), 'Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1');
    expect(match.actions).toContainEqual({ type: 'claim-draw', move: 'Ng8' });
    expect(await test.root.act(match, { type: 'claim-draw', move: 'Ng8' })).toMatchObject({
      score: [0.5, 0.5],
      result: { winner: null, reason: 'threefold' },
      repeated: [0, 4, 8],
    });
  });

  it('replay a drawn knockout match with the colours reversed', async () => {
    const players = await test.members(2);
    let cup = await test.tournament(players, { kind: 'chess' });
    const drawn = await test.root.get<Match>(`matches/${cup.fixtures[0]!.matchId}`);
    const opened = await test.root.play(drawn.id, 2);
    await test.root.act(await test.root.act(opened, { type: 'offer-draw' }), { type: 'accept-draw' }, players[1]);
    while (cup.fixtures[0]!.matchId === drawn.id) cup = await test.root.get(`tournaments/${cup.id}`);
    expect(cup.fixtures[0]).toMatchObject({ status: 'open', drawn: [drawn.id], players: [players[1], players[0]] });
    await playMoves(await test.root.get(`matches/${cup.fixtures[0]!.matchId}`), FOOLS_MATE);
    while (cup.status !== 'finished') cup = await test.root.get(`tournaments/${cup.id}`);
    expect(cup.winner!.id).toBe(players[0]);
  });

  it('list a tournament game as in play only once a move is made', async () => {
    const cup = await test.tournament(await test.members(2), { kind: 'chess' });
    const inPlay = async () =>
      (await test.root.get<Page<MatchSummary>>(`matches?phase=play&tournament=${cup.id}`)).items;
    expect(await inPlay()).toEqual([]);
    await test.root.play(cup.fixtures[0]!.matchId!, 1);
    expect(await inPlay()).toHaveLength(1);
  });

  it('lead both players to one rematch, which has to be accepted', async () => {
    const [white, black] = [await test.signedIn(), await test.signedIn()];
    const match = await test.match({ kind: 'chess', players: [white.id, black.id] });
    expect(await white.refusal('POST', `matches/${match.id}/rematch`)).toBe('409 match-not-over');
    await playMoves(match, FOOLS_MATE);
    const [asked, answered] = await Promise.all(
      [white, black].map((player) => player.call<Match>('POST', `matches/${match.id}/rematch`)),
    );
    expect(asked).toMatchObject({ id: answered!.id, phase: 'challenge', players: [black.id, white.id] });
    expect((await white.get<Match>(`matches/${match.id}`)).rematch).toBe(asked!.id);
  });
});
