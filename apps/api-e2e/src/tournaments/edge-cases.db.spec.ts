import type { ClubTable, Explanations, Match, Preview, Workings } from '@scorebook/contracts';
import { Desk } from '../testing/desk';
import { listen } from '../testing/event-stream';
import { useClub } from '../testing/test-club';

const test = useClub();

const sorted = (players: readonly (string | null)[]) => [...players].sort();
const played = async (player: string) =>
  (await test.root.get<ClubTable>('table')).rows.find((row) => row.player === player)?.played ?? 0;

describe('a Swiss', () => {
  it('1: gives an odd field one bye, as low as it can, and never after a bye or a forfeit win', async () => {
    const desk = await Desk.start(test, 5, { rounds: 3 });
    const [, , , fourth, fifth] = desk.players;
    const byes = () => desk.cup.fixtures.filter(({ bye }) => bye).map(({ winner }) => winner);
    await desk.result(desk.gameOf(fourth!)!, { winner: fourth, forfeit: true });
    await desk.entry(desk.players[1]!, { status: 'active' });
    await (await desk.nextRound()).nextRound();
    expect([byes()[0], new Set(byes()).size, byes().includes(fourth!)]).toEqual([fifth, 3, false]);
  });

  it('2: gives a requested bye its own value and export code, up to the limit', async () => {
    const desk = await Desk.draft(test, 5, { rounds: 3, byeLimit: 1 });
    const player = desk.players[0]!;
    await desk.do('PUT', `entries/${player}/byes/1`, { bye: 'half' });
    expect(await desk.refusal('PUT', `entries/${player}/byes/2`, { bye: 'half' })).toBe('422 bye-limit');
    await (await desk.do('PUT', `entries/${player}/byes/2`, { bye: 'full' })).publish();
    await desk.nextRound();
    expect(await desk.row(player)).toMatchObject({ points: 1.5, rounds: [{ bye: 'half' }, { bye: 'full' }] });
    expect(await desk.download('format=trf16')).toMatch(/^001 {4}1 .*0000 - H {2}0000 - F/m);
  });

  it('3: credits a late entrant once, and nothing for rounds missed after leaving', async () => {
    const desk = await (await Desk.start(test, 6, { rounds: 5, lateByes: 1 })).nextRound();
    const late = await test.member();
    await desk.do('POST', 'entries', { player: late });
    await (await desk.entry(late, { status: 'withdrawn' })).nextRound();
    expect(await desk.refusal('POST', 'entries', { player: late })).toBe('409 already-entered');
    await desk.entry(late, { status: 'active' });
    expect((await desk.row(late)).rounds.map((cell) => cell!.bye)).toEqual(['half', 'zero', 'zero']);
    expect((await (await desk.do('PUT', `entries/${late}/byes/1`, { bye: null })).row(late)).points).toBe(0);
  });

  it('4: lets the arbiter forfeit or re-pair someone who withdraws once paired', async () => {
    const desk = await (await Desk.start(test, 8)).nextRound();
    const [first, [forfeited, , repaired]] = [desk.round(1), desk.round(2)];
    await desk.entry(forfeited!.players[0]!, { status: 'withdrawn', forfeit: true });
    expect(desk.fixture(forfeited!.id)).toMatchObject({ winner: forfeited!.players[1], result: { type: 'forfeit' } });

    await desk.entry(repaired!.players[0]!, { status: 'withdrawn' });
    await desk.draft('POST', { round: 'current' });
    await desk.publish('One player left');
    expect([desk.gameOf(repaired!.players[0]!), desk.round(1)]).toEqual([undefined, first]);
    expect(await desk.history()).toContainEqual(
      expect.objectContaining({ type: 'amended', round: 2, reason: 'One player left' }),
    );
  });

  it('5, 7: counts no game or colour for a no-show, and pairs them again, with anyone, once they are back', async () => {
    const desk = await Desk.start(test, 2, { rounds: 2 });
    const [present, absent] = desk.players as [string, string];
    await desk.result(desk.open[0]!, { winner: present, forfeit: true });
    expect([desk.cup.entrants[1]!.status, await played(present)]).toEqual(['absent', 0]);
    expect(await desk.refusal('POST', 'rounds')).toMatch(/^409/);
    await (await desk.entry(absent, { status: 'active' })).publish();
    const { boards } = await test.root.get<Explanations>(desk.path('rounds/2/explanations'));
    expect(boards[0]!.players.map(({ colours }) => colours)).toEqual([[], []]);
  });

  it('6: scores two absentees 0–0, and not as a draw', async () => {
    const desk = await Desk.start(test, 2);
    await desk.result(desk.open[0]!, { winner: null, forfeit: true });
    expect((await desk.standings()).rows.map(({ points, drawn }) => [points, drawn])).toEqual([
      [0, 0],
      [0, 0],
    ]);
    expect(await played(desk.players[0]!)).toBe(0);
  });

  it('8: warns of too many rounds, says why no pairing is left, and can go on by hand or finish', async () => {
    const desk = await Desk.draft(test, [await test.member('Ann Only'), await test.member('Bob Other')], { rounds: 3 });
    expect(desk.cup.pairingRisk).toBe('certain');
    await (await desk.publish()).finishGames();
    const { body } = await test.root.send('POST', desk.path('rounds'));
    expect(body).toMatchObject({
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

  it('9: keeps a draft private, names the rule that a swap breaks, and keeps the computed draw', async () => {
    const desk = await (await Desk.start(test, 4, { rounds: 3 })).finishGames();
    const stream = await listen(test.visitor(), `streams=tournament:${desk.id}`);
    await stream.next();
    const computed = await desk.draft('POST');
    const again = desk.round(1).map(({ players }) => [...players].reverse());
    const draft = await desk.draft('PUT', { pairs: again, bye: null });
    expect(draft).toMatchObject({
      computed: { pairs: computed.pairs },
      warnings: [{ rule: 'rematch' }, { rule: 'rematch' }],
    });
    expect(await desk.refusal('POST', 'rounds')).toBe('422 broken-rule-needs-reason');
    expect((await desk.publish('Asked for')).cup.revisions[1]).toMatchObject({ round: 2, revision: 1, manual: true });
    expect(JSON.parse((await stream.next())!.data!).type).toBe('tournament.round-published');
    await stream.close();
  });

  it('10: pairs a late-comer with the bye holder as a new revision, and changes no other board', async () => {
    const desk = await Desk.start(test, 5, { lateByes: 1 });
    await desk.result(desk.open[0]!, { winner: null });
    const [before, late] = [desk.round().slice(0, 2), await test.member()];
    await desk.do('POST', 'entries', { player: late });
    const { pairs, bye, unpaired } = await desk.draft('POST', { round: 'current', by: 'hand' });
    expect(unpaired).toEqual([late]);
    expect(await desk.refusal('PUT', 'draft', { pairs: pairs.slice(1), bye })).toBe('409 game-already-begun');
    await desk.draft('PUT', { pairs: [...pairs, [bye, late]], bye: null });
    expect(await desk.refusal('POST', 'rounds')).toBe('422 amendment-needs-reason');
    await desk.publish('Late-comer');
    expect(desk.round()).toEqual([
      ...before,
      expect.objectContaining({ board: 3, players: [bye, late], changed: true }),
    ]);
    expect([(await desk.row(late)).points, await desk.download('format=trf2026')]).toEqual([
      0,
      expect.stringContaining('Round 1 was amended'),
    ]);
  });

  it('11: lets a result with reversed colours stand, and pairs on from the real colours', async () => {
    const desk = await Desk.start(test, 4);
    const [white, black] = desk.open[0]!.players as [string, string];
    const { matchId } = (await desk.result(desk.open[0]!, { winner: white, score: [1, 0], reversed: true })).fixture(
      'r1b1',
    );
    expect(await test.root.get(`matches/${matchId}`)).toMatchObject({
      players: [black, white],
      score: [0, 1],
      result: { winner: white },
    });
    await desk.finishGames();
    const explained = (await desk.draft('POST')).boards.flatMap(({ players }) => players);
    expect(explained.find(({ player }) => player === white)).toMatchObject({
      points: 1,
      colours: ['black'],
      wants: { colour: 'white' },
    });
  });

  it('12, 13: pairs an adjourned game as a draw, and cannot finish until it has a result', async () => {
    const desk = await Desk.start(test, 4, { rounds: 2 });
    const [adjourned, other] = desk.open;
    await desk.result(other!, { winner: other!.players[0] });
    expect(await desk.refusal('POST', 'rounds')).toBe('409 round-unfinished');
    await (await desk.do('PATCH', `fixtures/${adjourned!.id}`, { adjourned: true })).publish();
    const { boards } = await test.root.get<Explanations>(desk.path('rounds/2/explanations'));
    expect(boards.flatMap(({ players }) => players.map(({ points }) => points)).sort()).toEqual([0, 0.5, 0.5, 1]);
    for (const fixture of desk.round(2)) await desk.result(fixture, { winner: null });
    expect([desk.cup.status, await desk.refusal('POST', 'finish')]).toEqual(['running', '409 games-unfinished']);
    expect((await desk.result(adjourned!, { winner: null })).cup.status).toBe('finished');
  });

  it('14: keeps siblings apart, or reports that it cannot', async () => {
    const desk = await Desk.start(test, 4, (players) => ({ forbidden: [[players[0], players[2]]] }));
    expect(desk.gameOf(desk.players[0]!)!.players).not.toContain(desk.players[2]);
    const family = await Desk.draft(test, 4, (players) => ({ forbidden: [players.slice(0, 3)] }));
    expect((await test.root.send('POST', family.path('rounds'))).body.params.cause).toBe('forbidden-pairs');
  });

  it('15: values an unplayed round by the rules of 2026, and shows the arithmetic', async () => {
    const desk = await (await (await Desk.start(test, 3, { rounds: 2, tiebreaks: ['BH'] })).nextRound()).finishGames();
    const { items } = await test.root.get<Workings>(desk.path(`standings/${desk.players[2]}`));
    // The bye is worth the player's own score, capped at half the rounds; then the winner, on 2.
    expect(items).toMatchObject([
      {
        value: 3,
        terms: [
          { round: 1, value: 1, note: 'bye' },
          { round: 2, opponent: desk.players[0], value: 2 },
        ],
      },
    ]);
  });

  it.each([
    ['shared', [1, 1]],
    ['lot', [1, 2]],
    ['play-off', [1, 2]],
  ])('16: settles a tie that survives the tie-breaks as %s', async (tieRule, ranks) => {
    const desk = await (await Desk.start(test, 2, { tieRule })).finishGames(true);
    expect(desk.open.map(({ section }) => section)).toEqual(tieRule === 'play-off' ? ['play-off'] : []);
    const { rows } = await (await desk.finishGames()).standings();
    expect(rows.map(({ rank, points, decidedBy }) => [rank, points, decidedBy])).toEqual(
      ranks.map((rank) => [rank, 0.5, tieRule === 'shared' ? null : tieRule]),
    );
    expect(desk.cup.winner?.id).toBe(tieRule === 'shared' ? undefined : rows[0]!.player);
  });

  it('17: changes tie-breaks in mid-event only with a reason or an announcement, which is public', async () => {
    const desk = await Desk.start(test, 4);
    const { position } = await desk.standings();
    expect(await desk.refusal('PATCH', 'rules', { tiebreaks: ['WIN'] })).toBe('422 rule-change-needs-reason');
    await desk.do('PATCH', 'rules', { tiebreaks: ['WIN'], announcement: 'The poster said so' });
    expect(await test.visitor().get(`tournaments/${desk.id}`)).toMatchObject({
      notices: [{ changed: ['tiebreaks'], announcement: 'The poster said so' }],
    });
    expect([(await desk.standings()).tiebreaks, (await desk.standings(`at=${position}`)).tiebreaks[0]]).toEqual([
      ['WIN'],
      'BH-C1',
    ]);
  });

  it('voids its latest round with the results, and pairs it afresh', async () => {
    const desk = await (await Desk.start(test, 4)).nextRound();
    const [voided] = desk.open;
    await desk.result(voided!, { winner: voided!.players[0] });
    expect(await desk.refusal('POST', 'rounds/1/void', { reason: 'x' })).toBe('409 not-the-latest-round');
    await (await desk.do('POST', 'rounds/2/void', { reason: 'Wrong sheet' })).publish();
    expect([await played(voided!.players[0]!), desk.open.length]).toEqual([1, 2]);
    expect(await desk.refusal('PUT', `fixtures/${voided!.id}/result`, { winner: null })).toBe('404 fixture-not-found');
  });
});

describe('a wrong result, two rounds later', () => {
  async function inRoundFour(corrections: string) {
    const desk = await Desk.start(test, 8, { rounds: 5, corrections });
    for (let round = 1; round < 4; round++) await desk.nextRound();
    const [wrong] = desk.round(2);
    return {
      desk,
      wrong: wrong!,
      correction: { winner: wrong!.players.find((player) => player !== wrong!.winner), reason: 'Slip reversed' },
    };
  }

  it('is previewed, counts at once, leaves pairings and the published table alone, and can be undone', async () => {
    const { desk, wrong, correction } = await inRoundFour('immediate');
    const [before, afterTwo, position] = [
      await desk.standings(),
      await desk.standings('round=2'),
      await test.position(),
    ];
    const pairings = desk.cup.fixtures.map(({ players }) => players);
    const preview = await test.root.call<Preview>('POST', desk.path(`fixtures/${wrong.id}/result/preview`), {
      winner: correction.winner,
    });
    expect(await test.position()).toBe(position);

    const { rows } = await (await desk.result(wrong, correction)).standings();
    expect(preview.changes.length).toBeGreaterThan(1);
    expect(rows).toEqual(expect.arrayContaining(preview.changes.map(({ after }) => after)));
    expect(desk.cup.fixtures.map(({ players }) => players)).toEqual(pairings);
    const points = ({ rows: each }: typeof before) => each.map((row) => [row.player, row.points, row.tiebreaks]);
    expect(points(await desk.standings('round=2&as=published'))).toEqual(points(afterTwo));
    expect(points(await desk.standings('round=2'))).not.toEqual(points(afterTwo));

    await desk.do('POST', `fixtures/${wrong.id}/result/undo`);
    expect((await desk.standings()).rows).toEqual(before.rows);
    expect((await test.root.get<Match>(`matches/${wrong.matchId}`)).result!.winner).toBe(wrong.winner);
    expect((await desk.history()).slice(-2).map(({ type, reason }) => [type, reason])).toEqual([
      ['correction', 'Slip reversed'],
      ['undo', null],
    ]);
  });

  it('changes only the rating report under FIDE rules, unless the next round is still on', async () => {
    const { desk, wrong, correction } = await inRoundFour('fide');
    const [before, report] = [await desk.standings(), await desk.download('format=trf16')];
    await desk.result(wrong, correction);
    expect(desk.fixture(wrong.id)).toMatchObject({ winner: wrong.winner, ratedAs: { winner: correction.winner } });
    expect([(await desk.standings()).rows, await desk.download('format=trf16&results=standings')]).toEqual([
      before.rows,
      report,
    ]);
    expect(await desk.download('format=trf16')).not.toBe(report);

    const [recent] = desk.round(3);
    expect((await desk.result(recent!, { winner: null, reason: 'It was drawn' })).fixture(recent!.id)).toMatchObject({
      winner: null,
      ratedAs: null,
    });
  });
});

describe('a bracket', () => {
  const double = { format: 'double-elimination' };

  it('18: moves a loser through chained byes at once', async () => {
    const desk = await Desk.start(test, 5, double);
    await desk.result({ id: 'r1b2' }, { winner: desk.players[3] });
    expect(desk.fixture('l1b1')).toMatchObject({ bye: true, winner: desk.players[4] });
    await desk.result({ id: 'r2b1' }, { winner: desk.players[0] });
    expect([desk.fixture('l1b2').winner, desk.fixture('l2b2').winner, desk.fixture('l3b1').players[1]]).toEqual([
      null,
      desk.players[3],
      desk.players[3],
    ]);
  });

  it('19: advances neither of two absentees, and gives their next opponent a walkover', async () => {
    const desk = await Desk.start(test, 4, { format: 'knockout' });
    await (await desk.result({ id: 'r1b1' }, { winner: null, forfeit: true })).finishGames();
    expect(desk.cup).toMatchObject({
      status: 'finished',
      winner: { id: desk.players[1] },
      fixtures: [{ winner: null }, {}, { bye: true }],
    });
  });

  it.each([
    [0, 'finished', 0],
    [1, 'running', 1],
  ])('20: when side %i wins the grand final, is %s', async (side, status, resets) => {
    const desk = await (await Desk.start(test, 2, double)).finishGames();
    await desk.result({ id: 'f1b1' }, { winner: desk.players[side] });
    expect([desk.cup.status, desk.cup.fixtures.filter(({ ifNeeded }) => ifNeeded).length]).toEqual([status, resets]);
    expect((await desk.standings()).rows.map(({ round }) => round)).toEqual([1 + resets, 1 + resets]);
  });

  it('21: takes a disqualified player out of both brackets at once', async () => {
    const desk = await Desk.start(test, 4, double);
    const cheat = desk.players[0]!;
    expect(await desk.refusal('PATCH', `entries/${cheat}`, { status: 'disqualified' })).toBe(
      '422 disqualification-needs-reason',
    );
    await desk.entry(cheat, { status: 'disqualified', reason: 'Engine' });
    while (desk.open.length > 0) await desk.finishGames();
    expect(desk.cup.fixtures.filter(({ players }) => players.includes(cheat)).map(({ id }) => id)).toEqual(['r1b1']);
    expect((await desk.standings()).rows.at(-1)).toMatchObject({ player: cheat, rank: 4, status: 'disqualified' });
  });

  it('22: lists the matches that rest on a result, voids them if asked, and brings them back on undo', async () => {
    const desk = await Desk.start(test, 4, double);
    while (desk.open.length > 0) await desk.finishGames();
    const [before, table] = [await desk.standings(), await test.root.get('table')];
    expect(sorted(desk.fixture('r1b1').dependents)).toEqual(['f1b1', 'l1b1', 'l2b1', 'r2b1']);
    const correction = { winner: desk.players[3], reason: 'Appeal', dependents: 'void' };
    const preview = await test.root.call<Preview>('POST', desk.path('fixtures/r1b1/result/preview'), correction);
    expect(sorted(preview.cleared)).toEqual(['f1b1', 'l1b1', 'l2b1', 'r2b1']);
    expect((await desk.result({ id: 'r1b1' }, correction)).open.map(({ id }) => id)).toEqual(['r2b1', 'l1b1']);

    await desk.do('POST', 'fixtures/r1b1/result/undo');
    expect([desk.cup.status, (await desk.standings()).rows, await test.root.get('table')]).toEqual([
      'finished',
      before.rows,
      table,
    ]);
  });

  it.each([
    ['higher-seed', 0],
    ['second-player', 1],
  ])('sends on the %s from a drawn match', async (drawRule, seed) => {
    const desk = await (await Desk.start(test, 2, { format: 'knockout', drawRule })).finishGames(true);
    expect(desk.cup.fixtures[0]).toMatchObject({ winner: desk.players[seed], result: { drawn: true } });
  });

  it('calls a match only when a table is free, keeps a fixed one, and gives a late-comer a bye’s place', async () => {
    const desk = await Desk.draft(test, 7, { format: 'knockout', tables: 2 });
    await (await desk.entry(desk.players[2]!, { table: 1 })).publish();
    expect(desk.open.map(({ table }) => table)).toEqual([2, null, 1]);
    await desk.result(desk.open[0]!, { winner: desk.players[3] });
    await desk.do('POST', 'entries', { name: 'Walk-in' });
    expect(desk.open.map(({ id, table }) => [id, table])).toEqual([
      ['r1b1', null],
      ['r1b3', 2],
      ['r1b4', 1],
    ]);
    expect(await desk.refusal('POST', 'entries', { name: 'Another' })).toBe('409 no-place-left');
  });
});

describe('a league', () => {
  it.each([
    [1, 4, 3],
    [2, 5, 0],
  ])('after %i of 4 games, keeps %i players in the standings when one leaves', async (games, rows, cancelled) => {
    const desk = await Desk.start(test, 5, {
      format: 'round-robin',
      league: true,
      deadline: '2020-01-01',
      scoring: { win: 2, draw: 1, loss: 0 },
    });
    const leaver = desk.players[0]!;
    expect(desk.open.map(({ overdue }) => overdue)).toEqual(Array(10).fill(true));
    expect((await desk.do('PATCH', `fixtures/${desk.open[9]!.id}`, { deadline: '2999-01-01' })).open[9]!.overdue).toBe(
      false,
    );
    for (const fixture of desk.open.filter(({ players }) => players.includes(leaver)).slice(0, games))
      await desk.result(fixture, { winner: leaver });
    await (await desk.entry(leaver, { status: 'withdrawn' })).finishGames(true);

    const standings = (await desk.standings()).rows;
    expect([
      standings.length,
      desk.cup.fixtures.filter((fixture) => fixture.cancelled).length,
      await played(leaver),
    ]).toEqual([rows, cancelled, games]);
    expect([desk.cup.status, standings.reduce((sum, { points }) => sum + points, 0)]).toEqual([
      'finished',
      rows * (rows - 1),
    ]);
  });
});

describe('two entries for one board', () => {
  it('24: gives the second arbiter a conflict, and loses nothing', async () => {
    const desk = await Desk.start(test, 2);
    const { id, players, revision } = desk.open[0]!;
    const answers = await Promise.all(
      players.map((winner) =>
        test.root.send('PUT', desk.path(`fixtures/${id}/result`), { winner, revision, reason: 'Seen' }),
      ),
    );
    expect(answers.map(({ status, body }) => `${status} ${body.code}`).sort()).toEqual([
      '200 undefined',
      '409 board-changed',
    ]);
    expect((await desk.standings()).rows[0]!.player).toBe(players[answers.findIndex(({ status }) => status === 200)]);
  });

  it('gives the second arbiter a conflict on a draft too', async () => {
    const desk = await Desk.draft(test, 4);
    const { pairs, revision } = await desk.draft('POST');
    await desk.draft('PUT', { pairs: pairs.toReversed(), bye: null, revision });
    expect(await desk.refusal('PUT', 'draft', { pairs, bye: null, revision })).toBe('409 draft-changed');
  });

  it('25: records a result that is sent twice once', async () => {
    const desk = await Desk.start(test, 2);
    const { id, players, revision } = desk.open[0]!;
    const send = (body: object, headers = {}) =>
      test.root.call('PUT', desk.path(`fixtures/${id}/result`), { winner: players[0], ...body }, headers);
    await Promise.all([1, 2].map(() => send({ revision }, { 'idempotency-key': id + desk.id })));
    await send({});
    expect((await desk.history()).filter(({ winner }) => winner).length).toBe(1);
  });
});
