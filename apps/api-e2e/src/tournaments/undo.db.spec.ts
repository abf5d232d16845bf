import type { ClubTable, ImportReport, Match } from '@scorebook/contracts';
import { Desk } from '../testing/desk';
import { matchFile } from '../testing/files';
import { useClub } from '../testing/test-club';

const test = useClub();

const knockout = { format: 'knockout' };
const blitz = { clock: { type: 'increment', seconds: 600 } };
const matchOf = (desk: Desk, fixture = 'r1b1') => test.root.get<Match>(`matches/${desk.fixture(fixture).matchId}`);
const undo = (desk: Desk, fixture = 'r1b1', body = {}) => desk.do('POST', `fixtures/${fixture}/result/undo`, body);
const record = async (player: string) =>
  (await test.root.get<ClubTable>('table')).rows.find((row) => row.player === player);

async function resignOnline(desk: Desk, fixture: string, loser: string) {
  await test.root.act(await matchOf(desk, fixture), { type: 'resign' }, loser);
  while (desk.fixture(fixture).status !== 'done') desk.cup = (await Desk.of(test, desk.id)).cup;
}

describe('an arbiter who plays', () => {
  it('cannot reach their own online match by a withdrawal, a void or an undo, but may leave it', async () => {
    const arbiter = await test.signedIn('arbiter');
    const refused = '403 ruling-on-own-match';
    const timed = await Desk.start(test, [arbiter.id, await test.member()], { ...knockout, ...blitz });
    await test.root.play(timed.open[0]!.matchId!, 2);
    expect(await arbiter.refusal('PUT', timed.path('fixtures/r1b1/result'), { winner: arbiter.id })).toBe(refused);
    expect(await arbiter.refusal('PATCH', timed.path(`entries/${timed.players[1]}`), { status: 'withdrawn' })).toBe(
      refused,
    );
    await arbiter.call('PATCH', timed.path(`entries/${arbiter.id}`), { status: 'withdrawn' });

    const swiss = await Desk.start(test, [arbiter.id, await test.member()]);
    await resignOnline(swiss, 'r1b1', arbiter.id);
    expect(await arbiter.refusal('POST', swiss.path('rounds/1/void'), { reason: 'I lost' })).toBe(refused);

    const cup = await (await Desk.start(test, [arbiter.id, ...(await test.members(3))], knockout)).finishGames();
    await resignOnline(cup, 'r2b1', arbiter.id);
    expect(await arbiter.refusal('POST', cup.path('fixtures/r1b2/result/undo'), { dependents: 'void' })).toBe(refused);
  });
});

describe('undoing a result', () => {
  it.each([
    ['chess', 1],
    ['backgammon', 2],
  ])('lets an overruled %s match go on where it stood, paused and on secret dice', async (kind, seeds) => {
    const desk = await Desk.start(test, 2, { kind, ...knockout, ...blitz });
    const before = await test.root.play(desk.open[0]!.matchId!, 5);
    await undo(await desk.result({ id: 'r1b1' }, { winner: desk.players[0], reason: 'Wrong board' }));
    const after = await matchOf(desk);
    expect(after).toMatchObject({
      id: before.id,
      status: 'playing',
      position: before.position,
      clock: { paused: 'arbiter' },
    });
    expect(after.dice?.serverSeeds ?? null).toBeNull();
    expect(after.dice?.commitments.length ?? 1).toBe(seeds);
    expect(await record(desk.players[0]!)).toBeUndefined();
    await test.root.call('POST', `matches/${after.id}/clock`, { type: 'resume' });
    expect(
      (await test.root.act(await test.root.play(after.id, 4), { type: 'concede' })).dice?.serverSeeds?.length ?? 1,
    ).toBe(seeds);
  });

  it('takes a bracket’s mistyped draw out of the club table', async () => {
    const desk = await (await Desk.start(test, 2, knockout)).finishGames(true);
    expect((await undo(desk)).fixture('r1b1')).toMatchObject({ players: desk.players, drawn: [], canUndo: false });
    expect(await record(desk.players[0]!)).toBeUndefined();
    expect(await desk.refusal('POST', 'fixtures/r1b1/result/undo')).toBe('409 nothing-to-undo');
  });

  it('brings back a play-off that the correction did away with', async () => {
    const desk = await (await Desk.start(test, 2, { format: 'round-robin', tieRule: 'play-off' })).finishGames(true);
    await resignOnline(desk, 'p1b1', desk.players[0]!);
    await undo(await desk.result({ id: 'r1b1' }, { winner: desk.players[0], reason: 'Not drawn' }));
    expect(desk.cup.winner?.id).toBe(desk.players[1]);
    expect((await matchOf(desk, 'p1b1')).result?.reason).toBe('resignation');
  });

  it('frees an attached file to be imported again', async () => {
    const desk = await Desk.start(test, [await test.member('Una First'), await test.member('Duo Second')], {
      kind: 'backgammon',
      length: 3,
      ...knockout,
    });
    const file = matchFile('Una First', 'Duo Second');
    await test.root.call('POST', desk.path('fixtures/r1b1/file'), file);
    await undo(desk);
    expect((await test.root.call<ImportReport>('POST', 'imports', file)).added).toBe(1);
    expect((await record(desk.players[0]!))!.won).toBe(1);
  });
});

it('corrects an online result in a bracket to a draw, which is then replayed', async () => {
  const desk = await Desk.start(test, 2, knockout);
  await resignOnline(desk, 'r1b1', desk.players[0]!);
  await desk.result({ id: 'r1b1' }, { winner: null, reason: 'A slip of the finger' });
  expect(desk.cup).toMatchObject({
    status: 'running',
    fixtures: [{ status: 'open', players: desk.players.toReversed() }],
  });
  expect(await record(desk.players[0]!)).toMatchObject({ drawn: 1, lost: 0 });
});

it('stops the clock of an online game that is adjourned', async () => {
  const desk = await Desk.start(test, 2, blitz);
  await test.root.play(desk.open[0]!.matchId!, 3);
  for (const [adjourned, paused] of [
    [true, 'arbiter'],
    [false, null],
  ]) {
    expect((await matchOf(await desk.do('PATCH', 'fixtures/r1b1', { adjourned }))).clock!.paused).toBe(paused);
  }
});

it('names pairing as the next step once an added round has replaced a play-off', async () => {
  const desk = await (await Desk.start(test, 4, { rounds: 1, tieRule: 'play-off', tiebreaks: [] })).finishGames();
  expect((await desk.do('PATCH', 'rules', { rounds: 2, reason: 'Time left' })).cup.next).toBe('pair');
});

it('pairs an erased member no more, and keeps the public notices', async () => {
  const desk = await (
    await Desk.start(test, 4)
  ).do('PATCH', 'rules', { tiebreaks: ['WIN'], reason: 'Asked for', announcement: 'As on the poster' });
  await test.root.call('DELETE', `members/${desk.players[3]}`);
  await desk.nextRound();
  expect(desk.gameOf(desk.players[3]!)).toBeUndefined();
  expect(desk.cup.notices[0]!.announcement).toBe('As on the poster');
});
