import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { ImportReport } from '@scorebook/contracts';
import { Desk } from '../testing/desk';
import { sendFile } from '../testing/imports';
import { useClub } from '../testing/test-club';
import { publicExport, soundVerdictOn } from '../testing/verdicts';

const [test, elsewhere] = [useClub(), useClub()];

const upload = (text: string, answers: Record<string, string> = {}, path = 'imports') =>
  sendFile(test.root, text, { answers }, `${path}?filename=event.trf`);
const deskOf = ({ tournament }: ImportReport) => Desk.of(test, tournament!.id!);
const released = (name: string) => readFileSync(join(__dirname, `released/${name}.trf`), 'utf8');
const statuses = ({ cup }: Desk) => cup.entrants.map(({ status }) => status);
const table = async (desk: Desk) =>
  (await desk.standings()).rows.map(({ player, rank, points }) => [desk.players.indexOf(player) + 1, rank, points]);

const exported = async (desk: Desk) => (await desk.download('format=trf2026')).replace(desk.id, 'elsewhere');
const ANSWERS = { p1: 'disqualified', p2: 'withdrawn' };

describe('a TRF file of the first release', () => {
  it('has its open questions in the preview, and with the answers has the table that it had at home', async () => {
    const [file, position] = [released('double-round-robin'), await test.position()];
    expect(await upload(file, { p2: 'withdrawn' }, 'imports/preview')).toMatchObject({
      questions: [{ id: 'p1', params: { name: 'Abel, Ada' } }],
    });
    expect(await test.position()).toBe(position);
    const desk = await deskOf(await upload(file, ANSWERS));
    expect(await table(desk)).toEqual([
      [3, 1, 2],
      [4, 2, 1],
      [5, 3, 0],
      [6, 3, 0],
    ]);
    expect(desk.cup.rules).toMatchObject({ cycles: 2, rounds: 10 });
  });

  it('is imported directly with its missing players unpaired and reported, and again with the answers', async () => {
    const report = await upload(released('swiss'));
    expect([report.questions?.map(({ id }) => id), report.tournament!.findings.map(({ code }) => code)]).toEqual([
      ['p1', 'p2'],
      ['held-absent', 'held-absent'],
    ]);
    expect(statuses(await deskOf(report)).slice(0, 3)).toEqual(['absent', 'absent', 'active']);

    const desk = await deskOf(await upload(released('swiss'), ANSWERS));
    expect(desk.id).toBe(report.tournament!.id);
    expect(await table(desk)).toEqual([
      [3, 1, 2],
      [2, 2, 1],
      [5, 3, 1],
      [4, 4, 0],
      [6, 5, 0],
      [1, 6, 2],
    ]);
    for (const answers of [{}, ANSWERS])
      expect(await upload(released('swiss'), answers)).toMatchObject({ duplicates: 1 });
    await desk.publish();
    expect(desk.players.filter((id) => desk.gameOf(id))).toEqual(desk.players.slice(2));
  });

  it('goes on by losses once it is told the number of lives', async () => {
    const desk = await (await deskOf(await upload(released('lives'), { lives: '2' }))).publish();
    expect([desk.cup.format, desk.round().length]).toEqual(['lives', 2]);
  });
});

it('takes a later TRF file in which somebody has left and no result is new in place of the earlier', async () => {
  const home = await (await Desk.start(elsewhere, 6, { rounds: 3 })).finishGames();
  await upload(await exported(home));
  await home.entry(home.players[0]!, { status: 'withdrawn' });
  const report = await upload(await exported(home));
  expect(report.tournament!.findings).toMatchObject([{ code: 'replaces-earlier-import' }]);
  expect(statuses(await deskOf(report))).toEqual(statuses(home));
});

it('brings scores, a late correction and a lot through a TRF file into a log that verifies', async () => {
  const rules = { kind: 'backgammon', length: 5, rounds: 2, tiebreaks: ['PD'], tieRule: 'lot', corrections: 'fide' };
  const home = await Desk.start(elsewhere, 8, rules);
  const first = home.open[0]!;
  await home.result(first, { winner: first.players[0], score: [5, 2] });
  await (await home.nextRound()).finishGames();
  await home.result(first, { winner: first.players[1], reason: 'The wrong way round' });

  const copy = await deskOf(await upload(await exported(home)));
  const rows = async (desk: Desk) => (await desk.standings()).rows.map((row) => ({ ...row, player: null }));
  expect([copy.cup.kind, await rows(copy)]).toEqual(['backgammon', await rows(home)]);
  expect((await exported(copy)).replace(/^042.*$/m, '')).toBe((await exported(home)).replace(/^042.*$/m, ''));
  await soundVerdictOn(await publicExport(test));
});

it('writes a game in which only one side moved as W and L in a TRF file, and leaves it unrated when it comes back', async () => {
  const home = await Desk.start(elsewhere, 4, { rounds: 1 });
  await elsewhere.root.call('PUT', `matches/${home.open[0]!.matchId}/sheet`, {
    sheet: { games: [{ entries: [{ type: 'move', text: 'e4' }], result: { winner: 0 } }] },
  });
  await (await Desk.of(elsewhere, home.id)).finishGames();
  for (const { name } of home.cup.entrants) await test.member(name!);
  const codes = async (desk: Desk) => (await exported(desk)).match(/(?<=^001.* [wb] )\S/gm)!.sort();
  const copy = await deskOf(await upload(await exported(home)));
  expect([await codes(home), await codes(copy)]).toEqual(Array(2).fill(['0', '1', 'L', 'W']));
  const ratings = copy
    .round()
    .map(({ matchId }) => test.root.get<{ unrated: string | null }>(`matches/${matchId}/ratings`));
  expect((await Promise.all(ratings)).map(({ unrated }) => unrated).sort()).toEqual(['marked', null]);
});
