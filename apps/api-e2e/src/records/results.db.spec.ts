import type { Match, MatchAudit, MatchSummary, Page, RecordedResult, WaitingResults } from '@scorebook/contracts';
import { useClub, type Client } from '../testing/test-club';
import { publicExport, soundVerdictOn } from '../testing/verdicts';

const test = useClub();
const DAY = '2021-03-04';

const chess = (players: string[], more: object = {}) => ({ kind: 'chess', players, winner: players[0], ...more });
const record = (by: Client, request: object) => by.call<RecordedResult>('POST', 'results', request);
const answer = (by: Client, { id }: Match, answer: string) =>
  by.call<Match>('POST', `results/${id}/answer`, { answer });
const refusedAnswer = (by: Client, { id }: Match, answer: string) =>
  by.refusal('POST', `results/${id}/answer`, { answer });
const rule = ({ id }: Match, ruling: object) =>
  test.root.send('POST', `matches/${id}/rulings`, { reason: 'A slip', ...ruling });
const reread = ({ id }: Match) => test.root.get<Match>(`matches/${id}`);
const listed = async (player: string) => (await test.root.get<Page<MatchSummary>>(`matches?player=${player}`)).items;
const waiting = async (viewer: Client) => (await viewer.get<WaitingResults>('results/waiting')).items;
const ratings = async (player: string) =>
  (await test.root.get<Page<{ games: number; rating: number }>>(`members/${player}/ratings`)).items;
const rated = async (player: string) => (await ratings(player)).reduce((sum, { games }) => sum + games, 0);
const twoPlayers = async () => [await test.signedIn(), await test.signedIn()] as const;

function importGame(white: string, black: string, moves = '1. e4 e5 2. Nf3 Nc6', result = '1-0') {
  const pgn = `[White "${white}"]\n[Black "${black}"]\n[Date "2021.03.04"]\n[Result "${result}"]\n\n${moves} ${result}\n`;
  return test.root.call<{ id: string }>('POST', 'imports?filename=game.pgn', Buffer.from(pgn));
}

describe("an official's entry", () => {
  it.each([
    { kind: 'chess', length: 2, score: [1.5, 0.5] },
    { kind: 'draughts', variant: 'russian', score: [1, 0] },
    { kind: 'backgammon', length: 7, score: [7, 4] },
  ])('counts at once in $kind', async (terms) => {
    const players = await test.members(2);
    const match = await record(test.root, chess(players, { ...terms, playedOn: DAY }));
    expect(match).toMatchObject({ ...terms, entry: 'recorded', status: 'finished', playedOn: DAY, actions: [] });
    expect([match.result?.winner, await rated(players[0]!)]).toEqual([players[0], 1]);
  });

  it('is refused with its cause where it cannot be true', async () => {
    const [anna, ben, other] = (await test.members(3)) as [string, string, string];
    const refusals = [
      { winner: other },
      { players: [anna, anna] },
      { players: [anna, 'nobody'] },
      { playedOn: '2999-01-01' },
      { playedOn: '0026-01-01' },
      { score: [0, 1] },
      { kind: 'backgammon', winner: null },
      { kind: 'backgammon', length: 7, score: [5, 4] },
    ].map(async (more) => (await test.root.send('POST', 'results', chess([anna, ben], more))).body.code);
    expect(await Promise.all(refusals)).toEqual([
      'winner-not-a-player',
      'same-player-twice',
      'unknown-player',
      'played-in-future',
      'played-too-long-ago',
      'score-contradicts-winner',
      'no-draws',
      'winner-short-of-length',
    ]);
    expect(await listed(anna)).toEqual([]);
  });

  it('of their own game waits for an opponent who can answer, and is otherwise marked', async () => {
    const [arbiter, withPhone, without] = [await test.signedIn('arbiter'), await test.signedIn(), await test.member()];
    const report = await record(arbiter, chess([arbiter.id, withPhone.id]));
    expect(await refusedAnswer(arbiter, report, 'confirm')).toBe('403 report-not-yours-to-answer');
    const against = await record(withPhone, chess([withPhone.id, arbiter.id]));
    expect(await refusedAnswer(arbiter, against, 'reject')).toBe('403 report-not-yours-to-answer');
    expect(await record(arbiter, chess([arbiter.id, without]))).toMatchObject({
      entry: 'recorded',
      ruling: { ownMatch: true },
    });
    expect(await rated(arbiter.id)).toBe(1);
  });

  it("may name a guest, which a player's may not", async () => {
    const player = await test.signedIn();
    const [, guest] = (await player.call<Match>('POST', 'matches/one-device', { kind: 'chess', guest: 'Visitor' }))
      .players;
    expect((await player.send('POST', 'results', chess([player.id, guest]))).body.code).toBe('unknown-player');
    expect((await record(test.root, chess([player.id, guest]))).entry).toBe('recorded');
    expect(await rated(player.id)).toBe(0);
  });
});

describe("a player's report", () => {
  it('counts nowhere until the opponent confirms it, and once however often they tap', async () => {
    const [[anna, ben], other] = [await twoPlayers(), await test.signedIn()];
    expect(await other.refusal('POST', 'results', chess([anna.id, ben.id]))).toBe('403 not-your-result');
    const report = await record(anna, chess([anna.id, ben.id], { playedOn: DAY }));
    expect(report).toMatchObject({
      entry: 'reported',
      result: { reason: 'unconfirmed' },
      actions: [],
      takesSheet: false,
    });
    expect([await listed(anna.id), await rated(anna.id), await waiting(other)]).toEqual([[], 0, []]);
    expect(await waiting(ben)).toMatchObject([{ id: report.id, winner: anna.id, answers: ['confirm', 'dispute'] }]);
    for (const by of [anna, other])
      expect(await refusedAnswer(by, report, 'confirm')).toBe('403 report-not-yours-to-answer');

    await Promise.all([answer(ben, report, 'confirm'), answer(ben, report, 'confirm')]);
    expect(await listed(anna.id)).toMatchObject([{ id: report.id, playedOn: DAY, result: { winner: anna.id } }]);
    expect([await rated(anna.id), await waiting(ben)]).toEqual([1, []]);
    expect(await refusedAnswer(anna, report, 'withdraw')).toBe('409 report-settled');
  });

  it('is confirmed by the same result from the opponent or an official, and not by another result', async () => {
    const [anna, ben] = await twoPlayers();
    const terms = { kind: 'backgammon', length: 7, winner: anna.id };
    const report = await record(anna, { ...terms, players: [anna.id, ben.id] });
    const differing = await record(ben, { ...terms, players: [ben.id, anna.id], winner: ben.id });
    expect([differing.entry, await rated(anna.id)]).toEqual(['reported', 0]);
    const same = await record(ben, { ...terms, players: [ben.id, anna.id], score: [4, 7] });
    expect(same).toMatchObject({ id: report.id, entry: 'confirmed', score: [7, 4] });
    expect((await record(test.root, { ...terms, players: [anna.id, ben.id], winner: ben.id })).id).toBe(differing.id);
    expect(await rated(anna.id)).toBe(2);
  });

  it('is left to an official once disputed, and is gone for good once withdrawn or rejected', async () => {
    const [anna, ben] = await twoPlayers();
    const report = () => record(anna, chess([anna.id, ben.id]));
    const [upheld, withdrawn, rejected] = [await report(), await report(), await report()];
    for (let taps = 0; taps < 2; taps++) await answer(ben, upheld, 'dispute');
    expect((await waiting(test.root)).find(({ id }) => id === upheld.id)).toMatchObject({ disputed: true });
    await answer(test.root, upheld, 'confirm');
    await answer(anna, withdrawn, 'withdraw');
    await answer(test.root, rejected, 'reject');
    expect(await refusedAnswer(ben, withdrawn, 'confirm')).toBe('409 report-settled');
    expect((await rule(rejected, { type: 'undo' })).status).toBe(409);
    expect([await rated(anna.id), await waiting(anna)]).toEqual([1, []]);
    const { items } = await test.root.get<MatchAudit>(`matches/${upheld.id}/audit`);
    expect(items.slice(1)).toMatchObject([
      { type: 'match.result-reported', params: { outcome: 'won' }, people: { winner: { id: anna.id } } },
      { type: 'match.report-disputed', by: { id: ben.id } },
      { type: 'match.report-confirmed' },
      { type: 'match.result-entered', params: { replaces: 'none' } },
    ]);
  });

  it('is limited in number, also when it is withdrawn and sent again', async () => {
    const [anna, ben] = [await test.signedIn(), await test.member()];
    const request = chess([anna.id, ben]);
    const open = await Promise.all(Array.from({ length: 10 }, () => record(anna, request)));
    expect(await anna.refusal('POST', 'results', request)).toBe('429 too-many-reports-to-member');
    await answer(anna, open[0]!, 'withdraw');
    for (let sent = 0; sent < 5; sent++) await answer(anna, await record(anna, request), 'withdraw');
    expect(await anna.refusal('POST', 'results', request)).toBe('429 reports-too-often');
  });

  it('follows a merge, and lapses with an erasure or when both players are one', async () => {
    const [[anna, ben], [double, erased, self]] = [await twoPlayers(), await test.members(3)];
    const report = (opponent: string) => record(anna, chess([anna.id, opponent]));
    const [kept, ...lapsed] = [await report(double!), await report(erased!), await report(self!)];
    await test.root.call('POST', `members/${ben.id}/merge`, { duplicate: double });
    await test.root.call('POST', `members/${anna.id}/merge`, { duplicate: self });
    await test.root.call('DELETE', `members/${erased}`);
    expect(await waiting(anna)).toMatchObject([{ id: kept.id }]);
    for (const each of lapsed) expect(await refusedAnswer(test.root, each, 'confirm')).toBe('409 report-settled');
    await answer(ben, kept, 'confirm');
    expect(await rated(ben.id)).toBe(1);
    expect((await record(ben, chess([anna.id, ben.id], { playedOn: kept.playedOn }))).id).toBe(kept.id);
  });
});

describe('one game counts once', () => {
  it('when a dated result is repeated, unless it is called another or has the other colours', async () => {
    const players = await test.members(2);
    const request = chess(players, { playedOn: DAY });
    const taps = await Promise.all([1, 2, 3].map(() => record(test.root, request)));
    expect(taps.map(({ entry }) => entry).sort()).toEqual(['known', 'known', 'recorded']);
    await record(test.root, { ...request, another: true });
    await record(test.root, { ...request, players: players.toReversed() });
    expect(await rated(players[0]!)).toBe(3);
  });

  it('while equal results without a day are separate games', async () => {
    const players = await test.members(2);
    await Promise.all([1, 2].map(() => record(test.root, chess(players))));
    expect(await rated(players[0]!)).toBe(2);
  });

  it('when its file came first, and the result outlasts the undo of that import', async () => {
    const players = [await test.member('Ida Ash'), await test.member('Jon Birch')];
    const imported = await importGame('Jon Birch', 'Ida Ash', undefined, '0-1');
    const request = chess(players, { playedOn: DAY });
    for (let times = 0; times < 2; times++)
      expect(await record(test.root, request)).toMatchObject({ entry: 'known', origin: 'imported' });
    expect((await record(test.root, { ...request, another: true })).entry).toBe('recorded');
    await test.root.call('POST', `imports/${imported.id}/undo`);
    expect(await listed(players[0]!)).toMatchObject([1, 2].map(() => ({ origin: 'result-only', playedOn: DAY })));
  });

  it("when a player's word alone claimed a file's game, which then goes with its import", async () => {
    const [kim, lea] = [await test.signedIn('player', 'Kim Cedar'), await test.member('Lea Dogwood')];
    const imported = await importGame('Kim Cedar', 'Lea Dogwood');
    expect((await record(kim, chess([kim.id, lea], { playedOn: DAY }))).entry).toBe('known');
    await test.root.call('POST', `imports/${imported.id}/undo`);
    expect(await listed(lea)).toEqual([]);
  });

  it('when its file comes between the report and the confirmation', async () => {
    const [max, nia] = [await test.signedIn('player', 'Max Elm'), await test.signedIn('player', 'Nia Fir')];
    const report = await record(max, chess([max.id, nia.id], { playedOn: DAY }));
    await importGame('Max Elm', 'Nia Fir');
    expect(await reread(report)).toMatchObject({ games: 0, result: { reason: 'unconfirmed' } });
    expect(await answer(nia, report, 'confirm')).toMatchObject({ origin: 'imported' });
    expect([await rated(max.id), await waiting(max)]).toEqual([1, []]);
  });

  it("when it is a tournament's game", async () => {
    const players = await test.members(2);
    const { id, fixtures } = await test.tournament(players);
    await test.root.call('PUT', `tournaments/${id}/fixtures/${fixtures[0]!.id}/result`, { winner: players[0] });
    expect((await record(test.root, chess(players, { kind: 'backgammon' }))).id).toBe(fixtures[0]!.matchId);
    expect(await rated(players[0]!)).toBe(1);
  });
});

describe('a recorded result', () => {
  it('of an earlier day is rated alike in any order of entry', async () => {
    const after = async (order: number[]) => {
      const [anna, ben, cleo] = [await test.member(), await test.member(), await test.member()];
      const games = [
        [anna, ben],
        [ben, cleo],
        [cleo, anna],
      ];
      for (const index of order) await record(test.root, chess(games[index]!, { playedOn: DAY }));
      return (await ratings(anna))[0]!.rating;
    };
    expect(await after([2, 1, 0])).toBe(await after([0, 1, 2]));
  });

  it('is corrected with a reason, and undone no further than its first result', async () => {
    const [anna, ben] = (await test.members(2)) as [string, string];
    const match = await record(test.root, chess([anna, ben], { playedOn: DAY }));
    const path = `results/${match.id}`;
    const correction = { players: [ben, anna], winner: ben, playedOn: '2021-03-01', version: match.version };
    expect((await test.root.send('PUT', path, correction)).body.code).toBe('reason-needed');
    expect(await test.root.call('PUT', path, { ...correction, reason: 'A slip' })).toMatchObject({
      players: [ben, anna],
      playedOn: '2021-03-01',
      result: { winner: ben },
    });
    expect(await test.root.refusal('PUT', path, { ...correction, winner: null })).toBe('409 ruling-overtaken');
    await rule(match, { type: 'draw' });
    expect((await reread(match)).result).toEqual({ winner: null, reason: 'reported' });
    await rule(match, { type: 'annul' });
    expect(await rated(anna)).toBe(0);
    for (let undone = 0; undone < 3; undone++) await rule(match, { type: 'undo' });
    expect((await rule(match, { type: 'undo' })).body.code).toBe('no-ruling-to-undo');
    expect(await reread(match)).toMatchObject({ players: [anna, ben], playedOn: DAY, result: { winner: anna } });
  });

  it('keeps its winner and moves when a file turned its colours and a ruling is undone', async () => {
    const players = [await test.member('Oda Gum'), await test.member('Pia Hazel')];
    const match = await record(test.root, chess(players, { playedOn: DAY, winner: null }));
    await rule(match, { type: 'award', winner: players[0] });
    await importGame('Pia Hazel', 'Oda Gum', undefined, '0-1');
    for (let undone = 0; undone < 2; undone++) await rule(match, { type: 'undo' });
    expect(await reread(match)).toMatchObject({
      games: 1,
      players: players.toReversed(),
      result: { winner: players[0] },
    });
  });

  it('takes a score sheet, and keeps its day and its rating', async () => {
    const match = await record(test.root, chess(await test.members(2), { playedOn: DAY }));
    const entries = ['e4', 'e5', 'Nf3'].map((text) => ({ type: 'move', text }));
    const saved = await test.root.call<Match>('PUT', `matches/${match.id}/sheet`, { sheet: { games: [{ entries }] } });
    expect(saved).toMatchObject({ origin: 'transcribed', games: 1, playedOn: DAY, result: match.result });
    expect(await rated(match.players[0])).toBe(1);
    await soundVerdictOn(await test.root.get<string>(`matches/${match.id}/record`));
  });
});

it('leaves a log that verifies', async () => {
  const [anna, ben] = await twoPlayers();
  const report = await record(anna, chess([anna.id, ben.id]));
  const verdict = await soundVerdictOn(await test.root.get<string>(`matches/${report.id}/record`));
  expect(verdict).toMatchObject({ match: { result: { reason: 'unconfirmed' } } });
  await test.settled();
  await soundVerdictOn(await publicExport(test));
});
