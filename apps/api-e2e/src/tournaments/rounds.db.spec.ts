import type { ClubTable, Explanations, Workings } from '@scorebook/contracts';
import { Desk } from '../testing/desk';
import { listen } from '../testing/event-stream';
import { useClub } from '../testing/test-club';

// The rules themselves are tested on the deciders, in the domain's tournament/cases.

const test = useClub();

const played = async (player: string) =>
  (await test.root.get<ClubTable>('table')).rows.find((row) => row.player === player)?.played ?? 0;

describe('a draft', () => {
  it('is shown with its warnings and the computed pairing, and is not streamed until it is published', async () => {
    const desk = await (await Desk.start(test, 4, { rounds: 3 })).finishGames();
    const stream = await listen(test.visitor(), `streams=tournament:${desk.id}`);
    await stream.next();
    const computed = await desk.draft('POST');
    const again = desk.round(1).map(({ players }) => [...players].reverse());
    expect(await desk.draft('PUT', { pairs: again, bye: null })).toMatchObject({
      computed: { pairs: computed.pairs },
      warnings: [{ rule: 'rematch' }, { rule: 'rematch' }],
    });
    expect(await desk.refusal('POST', 'rounds')).toBe('422 broken-rule-needs-reason');
    expect((await desk.publish('Asked for')).cup.revisions[1]).toMatchObject({ round: 2, revision: 1, manual: true });
    expect(JSON.parse((await stream.next())!.data!).type).toBe('tournament.round-published');
    await stream.close();
  });

  it('gives the second arbiter who changes it a conflict', async () => {
    const desk = await Desk.draft(test, 4);
    const { pairs, revision } = await desk.draft('POST');
    await desk.draft('PUT', { pairs: pairs.toReversed(), bye: null, revision });
    expect(await desk.refusal('PUT', 'draft', { pairs, bye: null, revision })).toBe('409 draft-changed');
  });

  it('is made by hand when no legal pairing is left, after a refusal that names the players', async () => {
    const desk = await Desk.draft(test, [await test.member('Ann Only'), await test.member('Bob Other')], { rounds: 3 });
    expect(desk.cup.pairingRisk).toBe('certain');
    await (await desk.publish()).finishGames();
    expect((await test.root.send('POST', desk.path('rounds'))).body).toMatchObject({
      status: 409,
      code: 'no-legal-pairing',
      params: { cause: 'rematches' },
      detail: expect.stringMatching(/Ann Only.*by hand.*finish/),
    });
    await desk.draft('POST', { by: 'hand' });
    await desk.draft('PUT', { pairs: [desk.players], bye: null });
    await (await desk.publish('A rematch is better than no game')).finishGames();
    expect((await desk.do('POST', 'finish')).cup.status).toBe('finished');
  });
});

describe('a published round', () => {
  it('that is amended for a late-comer marks the new board, and is noted in the TRF file', async () => {
    const desk = await Desk.start(test, 5);
    await desk.result(desk.open[0]!, { winner: null });
    const [before, late] = [desk.round().slice(0, 2), await test.member()];
    await desk.do('POST', 'entries', { player: late });
    expect(await desk.refusal('POST', 'entries', { player: late })).toBe('409 already-entered');
    const { pairs, bye, unpaired } = await desk.draft('POST', { round: 'current', by: 'hand' });
    expect(unpaired).toEqual([late]);
    expect(await desk.refusal('PUT', 'draft', { pairs: pairs.slice(1), bye })).toBe('409 game-already-begun');
    await desk.draft('PUT', { pairs: [...pairs, [bye, late]], bye: null });
    expect(await desk.refusal('POST', 'rounds')).toBe('422 amendment-needs-reason');
    await desk.publish('Late-comer');
    expect(desk.round()).toEqual([...before, expect.objectContaining({ players: [bye, late], changed: true })]);
    expect(await desk.download('format=trf2026')).toContain('Round 1 was amended');
  });

  it('that is paired again after withdrawals keeps a forfeited game, and has the reason in the history', async () => {
    const desk = await Desk.start(test, 8);
    const [forfeited, , repaired] = desk.open;
    await desk.entry(forfeited!.players[0]!, { status: 'withdrawn', forfeit: true });
    expect(desk.fixture(forfeited!.id)).toMatchObject({ winner: forfeited!.players[1], result: { type: 'forfeit' } });

    await desk.entry(repaired!.players[0]!, { status: 'withdrawn' });
    await desk.draft('POST', { round: 'current' });
    await desk.publish('One player left');
    expect(desk.gameOf(repaired!.players[0]!)).toBeUndefined();
    expect(await desk.history()).toContainEqual(
      expect.objectContaining({ type: 'amended', round: 1, reason: 'One player left' }),
    );
  });

  it('explains each board by the points that it was paired from, an adjourned game as a draw', async () => {
    const desk = await Desk.start(test, 4, { rounds: 2 });
    const [adjourned, other] = desk.open;
    await desk.result(other!, { winner: other!.players[0] });
    expect(await desk.refusal('POST', 'rounds')).toBe('409 round-unfinished');
    await (await desk.do('PATCH', `fixtures/${adjourned!.id}`, { adjourned: true })).publish();
    const { boards } = await test.root.get<Explanations>(desk.path('rounds/2/explanations'));
    expect(boards.flatMap(({ players }) => players.map(({ points }) => points)).sort()).toEqual([0, 0.5, 0.5, 1]);
    expect(await desk.refusal('POST', 'finish')).toBe('409 games-unfinished');
  });

  it('shows the times that the arbiter announces for it', async () => {
    const desk = await Desk.start(test, 2);
    const times = { startsAt: '2030-01-01T19:00:00.000Z', endsAt: '2030-01-01T20:00:00.000Z' };
    expect((await desk.do('PUT', 'rounds/1/times', times)).cup.revisions).toMatchObject([{ round: 1, ...times }]);
  });

  it('that is voided takes its games out of the club table', async () => {
    const desk = await (await Desk.start(test, 4)).nextRound();
    const [voided] = desk.open;
    await desk.result(voided!, { winner: voided!.players[0] });
    expect(await desk.refusal('POST', 'rounds/1/void', { reason: 'x' })).toBe('409 not-the-latest-round');
    await desk.do('POST', 'rounds/2/void', { reason: 'Wrong sheet' });
    expect(await played(voided!.players[0]!)).toBe(1);
  });
});

describe('entries', () => {
  it('shows requested byes in the crosstable, and exports each with its own code', async () => {
    const desk = await Desk.draft(test, 5, { rounds: 3, byeLimit: 1 });
    const player = desk.players[0]!;
    await desk.do('PUT', `entries/${player}/byes/1`, { bye: 'half' });
    expect(await desk.refusal('PUT', `entries/${player}/byes/2`, { bye: 'half' })).toBe('422 bye-limit');
    await (await desk.do('PUT', `entries/${player}/byes/2`, { bye: 'full' })).publish();
    await desk.nextRound();
    expect(await desk.row(player)).toMatchObject({ points: 1.5, rounds: [{ bye: 'half' }, { bye: 'full' }] });
    expect(await desk.download('format=trf16')).toMatch(/^001 {4}1 .*0000 - H {2}0000 - F/m);
    expect((await (await desk.do('PUT', `entries/${player}/byes/1`, { bye: null })).row(player)).points).toBe(1);
  });

  it('shows a no-show as absent, and counts no game for either player in the club table', async () => {
    const desk = await Desk.start(test, 2, { rounds: 2 });
    await desk.result(desk.open[0]!, { winner: desk.players[0], forfeit: true });
    expect(desk.cup.entrants[1]!.status).toBe('absent');
    expect(await played(desk.players[0]!)).toBe(0);
    expect(await desk.refusal('POST', 'rounds')).toMatch(/^409/);
  });

  it('counts no game in the club table for two absentees', async () => {
    const desk = await Desk.start(test, 2);
    await desk.result(desk.open[0]!, { winner: null, forfeit: true });
    expect(await played(desk.players[0]!)).toBe(0);
  });

  it('disqualifies a player once a reason is given', async () => {
    const desk = await Desk.start(test, 4, { format: 'double-elimination' });
    const [player, status] = [desk.players[0]!, 'disqualified'];
    expect(await desk.refusal('PATCH', `entries/${player}`, { status })).toBe('422 disqualification-needs-reason');
    await desk.entry(player, { status, reason: 'Engine' });
    expect((await desk.standings()).rows.at(-1)).toMatchObject({ player, status });
  });

  it('gives a player a fixed table, and a walk-in guest the last bye of a bracket', async () => {
    const desk = await Desk.draft(test, 7, { format: 'knockout', tables: 2 });
    await (await desk.entry(desk.players[2]!, { table: 1 })).publish();
    expect(desk.open.map(({ table }) => table)).toEqual([2, null, 1]);
    expect((await desk.do('POST', 'entries', { name: 'Walk-in' })).fixture('r1b1').status).toBe('open');
    expect(await desk.refusal('POST', 'entries', { name: 'Another' })).toBe('409 no-place-left');
  });
});

describe('a league', () => {
  it('marks the fixtures that are past their deadline as overdue, until one is extended', async () => {
    const desk = await Desk.start(test, 3, { format: 'round-robin', league: true, deadline: '2020-01-01' });
    expect(desk.open.map(({ overdue }) => overdue)).toEqual([true, true, true]);
    await desk.do('PATCH', `fixtures/${desk.open[2]!.id}`, { deadline: '2999-01-01' });
    expect(desk.open.map(({ overdue }) => overdue)).toEqual([true, true, false]);
  });

  it.each([
    [1, 3],
    [2, 0],
  ])('keeps in the club table the %i of 4 games that a leaver played, and cancels %i', async (games, cancelled) => {
    const desk = await Desk.start(test, 5, { format: 'round-robin', league: true });
    const leaver = desk.players[0]!;
    for (const fixture of desk.open.filter(({ players }) => players.includes(leaver)).slice(0, games))
      await desk.result(fixture, { winner: leaver });
    await desk.entry(leaver, { status: 'withdrawn' });
    expect(desk.cup.fixtures.filter((fixture) => fixture.cancelled)).toHaveLength(cancelled);
    expect(await played(leaver)).toBe(games);
  });
});

describe('tie-breaks', () => {
  it('are shown with their arithmetic', async () => {
    const desk = await (await (await Desk.start(test, 3, { rounds: 2, tiebreaks: ['BH'] })).nextRound()).finishGames();
    expect((await test.root.get<Workings>(desk.path(`standings/${desk.players[2]}`))).items).toMatchObject([
      { value: 3, terms: [{ note: 'bye' }, { opponent: desk.players[0] }] },
    ]);
  });

  it('are changed with an announcement that visitors read, and earlier standings keep the old ones', async () => {
    const desk = await Desk.start(test, 4);
    const { position } = await desk.standings();
    expect(await desk.refusal('PATCH', 'rules', { tiebreaks: ['WIN'] })).toBe('422 rule-change-needs-reason');
    await desk.do('PATCH', 'rules', { tiebreaks: ['WIN'], announcement: 'The poster said so' });
    expect(await test.visitor().get(`tournaments/${desk.id}`)).toMatchObject({
      notices: [{ changed: ['tiebreaks'], announcement: 'The poster said so' }],
    });
    expect((await desk.standings()).tiebreaks).toEqual(['WIN']);
    expect((await desk.standings(`at=${position}`)).tiebreaks[0]).toBe('BH-C1');
  });
});
