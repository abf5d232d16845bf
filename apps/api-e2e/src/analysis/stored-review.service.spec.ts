import { join } from 'node:path';
import { longMatch, xgOfMat } from '@scorebook/backgammon/testing';
import { FinishedReview, Review, type ImportReport, type Match } from '@scorebook/contracts';
import { newLocation, scratchFolder } from '@scorebook/event-store/testing';
import { exportClub, restoreClub } from '@scorebook/server';
import { matchFile } from '../testing/files';
import { useBench } from './bench';

const { test: club, ask, review, worker, imported, mistakesIn } = useBench();

const ANALYSED = { error: 0.2 };
const upload = (file: Buffer, path = 'imports') => club.root.call<ImportReport>('POST', path, file);
const statusOf = async (file: Buffer, path?: string) => (await upload(file, path)).matches.map(({ status }) => status);
const lossesIn = async (id: string) =>
  FinishedReview.parse(await review(id)).mistakes.map(({ seat, loss }) => [seat, loss]);

it('shows the review of an .xg file as eXtreme Gammon’s, with no engine installed', async () => {
  const id = await imported(xgOfMat(matchFile('Ada', 'Bo'), ANALYSED));
  const shown = FinishedReview.parse(await review(id));
  expect(shown).toMatchObject({ source: 'file', engine: { name: 'eXtreme Gammon', level: '4-ply' } });
  expect(shown.figures[0]).toEqual({
    decisions: 3,
    checkerPr: expect.closeTo(100),
    cubeErrors: 2,
    cubeLoss: 0.4,
    luck: 0.75,
    counts: { inaccuracy: 0, mistake: 0, blunder: 5 },
  });
  expect(shown.evaluations.map(({ chance }) => chance)).toEqual([0.4, 0.6]);
  expect(await mistakesIn(id)).toEqual([
    'blunder 8/5 6/5 > 24/23 24/21',
    'blunder double > nothing',
    'blunder drop > take',
  ]);
});

it('has no stored review of an .xg file that was not analysed', async () => {
  expect(await review(await imported(xgOfMat(matchFile('Cy', 'Di'))))).toEqual({
    status: 'no-engine',
    program: expect.anything(),
  });
});

it('lets the club’s engine review a match that has a stored review, and keeps both', async () => {
  const id = await imported(xgOfMat(matchFile('Ed', 'Flo'), ANALYSED));
  const analyst = await worker();
  expect(await ask(id)).toMatchObject({ status: 'queued', stored: 'eXtreme Gammon' });
  expect((await review(id)).status).toBe('queued');
  await analyst.take(id);
  expect(await review(id)).toMatchObject({ source: 'engine', engine: { name: 'GNU Backgammon' } });
  expect(await club.root.get(`matches/${id}/review?source=file`)).toMatchObject({ engine: { name: 'eXtreme Gammon' } });
});

it('adds the review to the same match from a .mat, replaces it by a later one, and takes it back with an undo', async () => {
  const mat = matchFile('Gus', 'Hal');
  const id = await imported(mat);
  const first = await upload(xgOfMat(mat, { ...ANALYSED, turned: true }));
  expect(first.matches).toMatchObject([{ status: 'annotated', matchId: id }]);
  expect(await lossesIn(id)).toEqual([
    [0, 0.2],
    [0, 0.2],
    [1, 0.2],
  ]);
  for (const again of [mat, xgOfMat(mat), xgOfMat(mat, ANALYSED)]) expect(await statusOf(again)).toEqual(['duplicate']);

  const second = await upload(xgOfMat(mat, { error: 0.1 }));
  expect((await lossesIn(id))[0]).toEqual([0, 0.1]);
  await club.root.call('POST', `imports/${second.id}/undo`);
  expect((await lossesIn(id))[0]).toEqual([0, 0.2]);
  await club.root.call('POST', `imports/${first.id}/undo`);
  expect((await review(id)).status).toBe('no-engine');
});

it('takes the review away with an undo of the import that added its match', async () => {
  const { id, matches } = await upload(xgOfMat(matchFile('Uma', 'Vic'), ANALYSED));
  await club.root.call('POST', `imports/${id}/undo`);
  expect(await review(matches[0]!.matchId!)).not.toHaveProperty('stored');
});

it('brings the review to the fixture that an import finds for it', async () => {
  const cup = await club.tournament([await club.member('Wes'), await club.member('Xan')], { length: 3 });
  const file = xgOfMat(matchFile('Wes', 'Xan', '; [Event "Cup"]\n; [Round "1"]'), ANALYSED);
  expect(await statusOf(file)).toEqual(['attached']);
  expect(await lossesIn(cup.fixtures[0]!.matchId!)).toHaveLength(3);
});

it('counts a match once although its .xg has the day on which it was typed', async () => {
  const mat = longMatch(['Ida', 'Jo'], '2023-11-20');
  const id = await imported(mat);
  expect((await upload(xgOfMat(mat, { days: 45256.5 }))).matches).toMatchObject([{ status: 'duplicate', matchId: id }]);
  expect(await club.root.get(`matches/${id}`)).toMatchObject({ playedOn: '2023-11-20' });
});

it('counts a match once although its .mat has a roll that was not played', async () => {
  const mat = `${matchFile('Kit', 'Lu')}`
    .replace(
      '  2)  Drops                       Wins',
      '  2)  Takes                      65:\n                                  Wins',
    )
    .replace(/(Takes[^]*?)Wins 1 point/, '$1Wins 2 points')
    .replace('Lu : 1', 'Lu : 2');
  const [added] = (await upload(Buffer.from(mat))).matches;
  expect(added!.games.map(({ legal }) => legal)).toEqual([true, true, true]);
  expect(await statusOf(xgOfMat(mat))).toEqual(['duplicate']);
});

it.each([
  ['that has no record', false],
  ['that has the same match from a .mat', true],
])('brings the review to a fixture %s', async (_, hasMat) => {
  const names = hasMat ? (['Max', 'Nia'] as const) : (['Oz', 'Pia'] as const);
  const cup = await club.tournament(await Promise.all(names.map((name) => club.member(name))), { length: 3 });
  const { id, matchId } = cup.fixtures[0]!;
  const [path, mat] = [`tournaments/${cup.id}/fixtures/${id}/file`, matchFile(names[0], names[1])];
  if (hasMat) await upload(mat, path);
  expect(await statusOf(xgOfMat(mat, ANALYSED), path)).toEqual([hasMat ? 'annotated' : 'added']);
  expect(await lossesIn(matchId!)).toHaveLength(3);
  expect(await statusOf(xgOfMat(mat, ANALYSED), path)).toEqual(['duplicate']);
});

it('keeps a stored review from a member in a timed game, and out of the replay', async () => {
  const id = await imported(xgOfMat(matchFile('Quin', 'Ro'), ANALYSED));
  const player = await club.signedIn();
  const clock = { type: 'increment', seconds: 600 };
  let live = await club.match({ kind: 'chess', players: [player.id, await club.member()], clock });
  while (live.phase !== 'play') live = await club.root.act(live, { type: 'ready' });
  for (const move of ['e4', 'e5']) live = await club.root.act(live, { type: 'move', move });

  for (const query of ['', '?source=file'])
    expect(Review.parse(await player.get(`matches/${id}/review${query}`))).toMatchObject({
      status: 'withheld',
      cause: 'timed-game',
    });
  expect((await review(id)).status).toBe('withheld');
  expect(JSON.stringify(await player.get(`matches/${id}/replay`))).not.toMatch(/loss|opinions/);
  await club.root.act(await club.root.get<Match>(`matches/${live.id}`), { type: 'concede' });
  expect(await player.get(`matches/${id}/review`)).toMatchObject({ status: 'done' });
});

it('has a stored review after a backup is restored', async () => {
  const id = await imported(xgOfMat(matchFile('Sam', 'Tia'), ANALYSED));
  const before = FinishedReview.parse(await review(id));
  const [archive, destination] = [join(scratchFolder(), 'club.jsonl'), await newLocation()];
  await club.club.close();
  await exportClub(club.location, archive, 'private');
  await restoreClub(destination, archive);
  await club.open(destination);
  expect(await review(id)).toEqual(before);
});
