import { pairRound, readTrf } from '@scorebook/competition';
import { ImportReport, type ClubTable } from '@scorebook/contracts';
import { OFFERED_FORMATS } from '@scorebook/formats';
import { EventStore, rebuildProjections } from '@scorebook/event-store';
import { FEATURES } from '@scorebook/server';
import fc from 'fast-check';
import { Desk } from '../testing/desk';
import { useClub } from '../testing/test-club';

const FORMATS = OFFERED_FORMATS.map(({ id }) => id);

const [test, elsewhere] = [useClub(), useClub()];

const upload = async (text: string) =>
  ImportReport.parse(await test.root.call('POST', 'imports?filename=event.trf', Buffer.from(text)));

/** Without the line by which the club knows its own file. */
const foreign = async (desk: Desk, format: string) =>
  (await desk.download(`format=${format}`)).replace(/^### ScorebookId.*\r?\n/m, '');

async function inRoundThree(request: object) {
  const desk = await Desk.start(elsewhere, 7, (players) => ({
    rounds: 4,
    ratings: Object.fromEntries(players.map((id, seed) => [id, 2000 - seed])),
    ...request,
  }));
  await desk.result(desk.open[0]!, { winner: desk.open[0]!.players[1], forfeit: true });
  await (await desk.nextRound()).nextRound();
  return desk.result(desk.open[0]!, { winner: null });
}

describe('a TRF file', () => {
  it.each([
    ['trf16', { accelerated: true }],
    ['trf2026', { scoring: { win: 3, draw: 1, loss: 0 }, tiebreaks: ['ARO', 'SB'] }],
    ['trf2026', { format: 'round-robin' }],
  ])('as %s carries an unfinished event with %j on to the same next round', async (format, request) => {
    const original = await inRoundThree(request);
    const file = await foreign(original, format);
    for (const { name } of original.cup.entrants) await test.member(name!);
    const { tournament } = await upload(file);
    expect(tournament).toMatchObject({ status: 'added', players: 7, members: 7, findings: [] });
    expect(await upload(file)).toMatchObject({ duplicates: 1, tournament: { id: tournament!.id } });

    const copy = await Desk.of(test, tournament!.id!);
    const table = async (desk: Desk) =>
      (await desk.standings()).rows.map(({ name, rank, points, tiebreaks }) => [name, rank, points, tiebreaks]);
    expect(await table(copy)).toEqual(await table(original));
    for (const desk of [original, copy]) await desk.nextRound();
    const pairs = (desk: Desk) => desk.round(4).map(({ players }) => players.map((id) => desk.players.indexOf(id!)));
    expect(pairs(copy)).toEqual(pairs(original));
  });

  it('counts no game twice when it is the club’s own, with or without its id', async () => {
    const desk = await (await Desk.start(test, 4, { rounds: 3 })).finishGames();
    const wins = async () =>
      (await test.root.get<ClubTable>('table')).rows.find(({ player }) => player === desk.players[0])!.won;
    expect((await upload(await desk.download('format=trf2026'))).tournament).toMatchObject({
      status: 'duplicate',
      id: desk.id,
    });
    await (await desk.publish()).finishGames();
    const { tournament } = await upload(await foreign(desk, 'trf2026'));
    expect([tournament, await wins()]).toMatchObject([{ status: 'duplicate', id: desk.id }, 2]);
  });

  it('pairs, from the file alone, as the club does', async () => {
    const desk = await (await inRoundThree({})).finishGames();
    const { table, comingByes, ...rules } = readTrf(await desk.download('format=trf2026')).tournament!;
    const present = table.players.map(({ id }) => id).filter((id) => !comingByes.some(({ player }) => player === id));
    const numbers = (await desk.draft('POST')).pairs.map((pair) =>
      pair.map((player) => String(desk.players.indexOf(player) + 1)),
    );
    expect(pairRound({ ...rules, method: 'dutch', table, present })).toMatchObject({ pairing: { pairs: numbers } });
  });

  it('is refused by line when the two sides of a game disagree, and nothing is written', async () => {
    const desk = await (await Desk.start(test, 2)).finishGames();
    const file = (await desk.download('format=trf16')).replace(/( [wb]) 0/, '$1 =');
    const position = await test.position();
    const { refused, tournament } = await upload(file);
    const line = file.split('\n').findIndex((each) => each.startsWith('001')) + 1;
    expect([refused, tournament!.findings[0], await test.position()]).toMatchObject([
      1,
      { severity: 'error', code: 'sides-disagree', message: expect.stringMatching(new RegExp(`${line}|${line + 1}`)) },
      position,
    ]);
  });

  it('shortens the name of a guest whose birth year may be a child’s, and keeps their FIDE id for arbiters', async () => {
    const desk = await Desk.start(elsewhere, 2);
    const file = (await foreign(desk, 'trf16')).replace(
      /^(001 {4}1.{6}).{33}(.{10}).{22}/m,
      `$1${'Kisgyerek, Mirkó'.padEnd(33)}$2   98765432 2015      `,
    );
    const copy = await Desk.of(test, (await upload(file)).tournament!.id!);
    expect(await copy.download('format=trf16')).toMatch(/Kisgyerek, Mirkó.*98765432 2015/);
    expect(await test.visitor().get(copy.path('download?format=trf16'))).not.toMatch(/Kisgyerek|98765432| 2015/);
  });

  it('shows a birth date to arbiters alone, and loses it with an erased member', async () => {
    const id = await test.member('Junior Bornlate');
    const desk = await Desk.start(elsewhere, [await elsewhere.member('Junior Bornlate'), await elsewhere.member()]);
    const file = (await foreign(desk, 'trf16')).replace(/^(001 {4}1.{61}).{10}/m, '$12015/03/04');
    const copy = await Desk.of(test, (await upload(file)).tournament!.id!);
    expect(await copy.download('format=trf16')).toContain('2015/03/04');
    expect(await test.visitor().get(copy.path('download?format=trf16'))).not.toMatch(/ 2015\b/);
    await test.root.call('DELETE', `members/${id}`);
    expect(await test.dump()).not.toMatch(/bornlate|2015.03.04/i);
  });
});

it('writes standings as CSV in which a name stays text', async () => {
  const desk = await (
    await Desk.start(test, [await test.member('=HYPERLINK("x"), Őz'), await test.member('a;b')], { tiebreaks: ['WIN'] })
  ).finishGames();
  expect(await desk.download('format=csv')).toBe(
    `Place,Name,Points,Won,Drawn,Lost,WIN\r\n1,"'=HYPERLINK(""x""), Őz",1,1,0,0,1\r\n2,"a;b",0,0,0,1,0\r\n`,
  );
});

it('rebuilds the tables of every format to what they were live, after random results, forfeits and withdrawals', async () => {
  const pool = await test.members(40);
  const runs = fc.sample(
    fc.tuple(fc.integer({ min: 2, max: 40 }), fc.array(fc.nat(99), { minLength: 25, maxLength: 25 })),
    { seed: 7, numRuns: FORMATS.length },
  );
  for (const [index, [size, rolls]] of runs.entries()) {
    const desk = await Desk.start(test, pool.slice(0, size), { format: FORMATS[index] });
    for (const roll of rolls) {
      const [fixture, done] = [desk.open[roll % desk.open.length], desk.cup.fixtures.find(({ canUndo }) => canUndo)];
      if (roll < 8) await desk.entry(desk.players[roll % size]!, { status: 'withdrawn', forfeit: true });
      else if (roll < 16 && done) await desk.do('POST', `fixtures/${done.id}/result/undo`, { dependents: 'void' });
      else if (fixture)
        await desk.result(fixture, { winner: [...fixture.players, null][roll % 3], forfeit: roll < 30 });
      else if (desk.cup.next === 'pair') await desk.publish().catch(() => desk.do('POST', 'finish'));
    }
  }
  const store = new EventStore(test.club.database);
  const tables = FEATURES.projections(store).flatMap((projection) => projection.tables);
  await test.settled();
  const live = await test.dump(tables);
  for (const table of ['members', 'matches', 'tournaments', 'results', 'rated_months'])
    expect(live).toContain(`${table} (`);
  await rebuildProjections(store, FEATURES.projections(store));
  expect(await test.dump(tables)).toBe(live);
});
