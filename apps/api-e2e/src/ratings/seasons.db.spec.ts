import { PlacesByRound, Season, SeasonList, SeasonPlaces, type Created, type ImportReport } from '@scorebook/contracts';
import { EventStore, rebuildProjections, Subscriptions } from '@scorebook/event-store';
import { FEATURES } from '@scorebook/server';
import { REVISE_LISTS } from '@scorebook/server-ratings';
import fc from 'fast-check';
import { Desk } from '../testing/desk';
import { useClub } from '../testing/test-club';

const test = useClub();
const RULES = { points: [10, 8, 6, 5], best: 2 };

/** A knockout that ends in the order of its players. */
async function evening(players: string[], request: object = {}) {
  const desk = await Desk.start(test, players, { format: 'knockout', ...request });
  while (desk.open.length > 0) await desk.finishGames();
  return desk;
}

function reverseFinal(desk: Desk) {
  const final = desk.cup.fixtures.at(-1)!;
  return desk.result(final, { winner: final.players.find((id) => id !== final.winner), reason: 'Misread' });
}

function setupOf(desks: Desk[], extra: object = {}) {
  return { name: 'Season', rules: RULES, tournaments: desks.map(({ id }) => id), ...extra };
}

async function seasonOf(desks: Desk[], extra: object = {}) {
  return `seasons/${(await test.root.call<Created>('POST', 'seasons', setupOf(desks, extra))).id}`;
}

async function listOf(path: string, query = '') {
  await test.club.app.get(Subscriptions).catchUp([REVISE_LISTS], 60_000);
  return SeasonList.parse(await test.visitor().get(`${path}/list?${query}`));
}

const totalsOf = ({ rows }: SeasonList) => rows.map(({ player, total }) => [player, total]);
const publish = (path: string, body: object = {}) => test.root.call('POST', `${path}/publications`, body);

it('refuses rules that contradict themselves, with the reason', async () => {
  const desk = await evening(await test.members(2), { name: 'Blitz' });
  const reasonFor = async (extra: object) => {
    const { status, body } = await test.root.send('POST', 'seasons', setupOf([desk], extra));
    return `${status} ${body.detail}`;
  };
  expect(await reasonFor({ rules: { points: [10, 6, 8] } })).toMatch(
    /^422 Place 3 would earn 8 points, more than the 6/,
  );
  expect(await reasonFor({ rules: { points: [0] } })).toMatch(/^422 First place/);
  expect(await reasonFor({ rules: { points: [3, 1], otherPoints: 2 } })).toMatch(/^422 .* than the 1 for place 2/);
  expect(await reasonFor({ planned: 1 })).toMatch(/^422 The best 2 results cannot count in a season of 1/);
  expect(await reasonFor({ planned: 2, rules: { ...RULES, minimum: 3 } })).toMatch(/^422 Nobody can make 3/);
  expect(await reasonFor({ kind: 'draughts' })).toMatch(/^422 "Blitz" is of another game/);
  expect(await reasonFor({ kind: 'go' })).toMatch(/^422 .*go/);
  expect(await reasonFor({ tournaments: [desk.id, 'nothing'] })).toMatch(/^422 Tournament 2 in the list/);
  expect(await reasonFor({ rules: { points: [1.005] } })).toMatch(/^400 .*rules\.points/);

  const path = await seasonOf([desk], { rules: { points: [0.29, 0.07] } });
  await test.root.call('PUT', path, setupOf([desk], { edition: 1 }));
  expect(await test.root.refusal('PUT', path, setupOf([], { edition: 1 }))).toBe('409 season-changed');
  expect(await test.root.refusal('GET', `${path}/list?category=junior`)).toBe('404 season-list-not-found');
  expect(await test.root.refusal('GET', `${path}/list?revision=1`)).toBe('404 season-revision-not-found');
  await test.root.call('DELETE', path);
  expect(await test.root.refusal('GET', path)).toBe('404 season-not-found');
});

it('publishes fractions of a point', async () => {
  const path = await seasonOf([await evening(await test.members(4))], { rules: { points: [10.29, 8, 6, 5] } });
  await publish(path);
  expect((await listOf(path, 'revision=1')).rows.map(({ total }) => total)).toEqual([10.29, 8, 5.5, 5.5]);
});

it('revises the published lists that a correction, a merge or a new rule alters, and no others', async () => {
  const [ann, ben, twin] = (await test.members(3)) as [string, string, string];
  const desks = [
    await evening([ann, ben]),
    await evening([ben, ann]),
    await evening([twin, ben], { kind: 'draughts' }),
  ];
  const path = await seasonOf(desks);
  await publish(path, { final: true });
  const first = await listOf(path);
  expect(await test.root.refusal('POST', `${path}/publications`, { final: true })).toBe(
    '409 season-nothing-to-publish',
  );
  expect(await test.root.refusal('DELETE', path)).toBe('409 season-published');

  await reverseFinal(desks[0]!);
  expect(await listOf(path)).toMatchObject({
    revision: 2,
    changes: [
      { player: ben, before: { rank: 1, total: 18 }, after: { rank: 1, total: 20 } },
      { player: ann, before: { rank: 1, total: 18 }, after: { rank: 2, total: 16 } },
    ],
  });
  expect((await listOf(path, 'kind=draughts')).revision).toBe(1);

  await test.root.call('POST', `members/${ann}/merge`, { duplicate: twin });
  expect(totalsOf(await listOf(path))).toEqual([
    [ben, 20],
    [ann, 18],
  ]);
  await test.root.call('PUT', path, setupOf(desks, { rules: { ...RULES, best: null } }));
  const last = await listOf(path);
  expect(last.revisions.map(({ cause }) => cause)).toEqual(['arbiter', 'correction', 'merge', 'rules']);
  expect(totalsOf(await listOf(path, 'revision=1'))).toEqual(totalsOf(first));
  expect(SeasonPlaces.parse(await test.visitor().get(`members/${ann}/seasons`)).items).toMatchObject([
    { kind: null, rank: 2, of: 2, total: 26, title: false },
    { kind: 'chess', rank: 2 },
    { kind: 'draughts', rank: 1, title: true },
  ]);

  await test.root.call('PUT', path, setupOf([...desks, await evening([ann, ben])], { rules: last.rules }));
  expect(await listOf(path)).toMatchObject({ revision: null, revisions: { length: 4 } });
});

it('keeps an erased junior’s place without the name, and no birth date in the log or a list', async () => {
  const add = async (name: string) =>
    (await test.root.call<Created>('POST', 'members', { name, details: { born: '2012-03-04' } })).id;
  const [adult, gone, kid] = [await test.member('=Adult'), await add('Zelda Gone'), await add('Kim Young')];
  const desks = [await evening([adult, gone, kid], { name: 'Night' })];
  const path = await seasonOf(desks, { categories: ['junior'], ageDay: '2026-01-01' });
  await publish(path);
  await test.root.call('DELETE', `members/${gone}`);

  const juniors = await listOf(path, 'category=junior');
  expect(juniors).toMatchObject({
    revision: 1,
    rows: [
      { name: null, total: 8 },
      { name: 'Kim Y.', rank: 2, total: 6 },
    ],
  });
  expect(await test.visitor().get(`${path}/download`)).toBe(
    "Place,Name,Total,Appearances,Night\r\n1,'=Adult,10,1,10\r\n2,,8,1,8\r\n3,Kim Y.,6,1,6\r\n",
  );
  const shown = JSON.stringify([juniors, Season.parse(await test.visitor().get(path))]);
  expect(shown + (await test.dump(['events', 'season_places']))).not.toMatch(/2012-03-04|Zelda/);
});

it('dates an imported tournament by its file', async () => {
  const desk = await (await Desk.start(test, 2, { rounds: 1 })).finishGames();
  const trf = (await desk.download('format=trf16'))
    .replace(desk.id, '')
    .replaceAll('Member', 'Former')
    .replace(/^042 .*$/m, '042 2024/03/05');
  const report = await test.root.call<ImportReport>('POST', 'imports?filename=old.trf', Buffer.from(trf));
  const path = await seasonOf([desk, await Desk.of(test, report.tournament!.id!)]);
  expect((await listOf(path)).tournaments[0]).toMatchObject({ id: report.tournament!.id, day: '2024-03-05' });
});

it('heads each CSV table in the language of its reader', async () => {
  const desk = await (await Desk.start(test, 2, { rounds: 1 })).finishGames();
  const paths = [
    `${await seasonOf([desk])}/download`,
    desk.path('crosstable/download'),
    desk.path('download?format=csv'),
    'table/download',
    'ratings/chess/standard/download',
  ];
  for (const path of paths) {
    expect(await test.root.call('GET', path, undefined, { 'accept-language': 'hu' })).toMatch(
      /^(Sorszám,)?Helyezés,Név,/,
    );
  }
});

it('gives no points to one who never came, and all of a Swiss’s rounds at once', async () => {
  const desk = await Desk.start(test, 4, { rounds: 2 });
  const absent = desk.players[3]!;
  const missed = desk.gameOf(absent)!;
  await desk.result(missed, { winner: missed.players.find((id) => id !== absent), forfeit: true });
  await desk.nextRound();
  const path = await seasonOf([desk]);
  expect((await listOf(path)).rows).toEqual([]);
  expect(PlacesByRound.parse(await test.visitor().get(desk.path('places'))).rounds).toBe(1);

  await desk.finishGames();
  expect((await listOf(path)).rows.map(({ player }) => player).sort()).toEqual(desk.players.slice(0, 3).sort());
  const { rows } = PlacesByRound.parse(await test.visitor().get(desk.path('places')));
  for (const round of [1, 2])
    for (const { player, rank } of (await desk.standings(`round=${round}`)).rows)
      expect(rows.find((row) => row.player === player)!.places[round - 1]).toBe(rank);
  const csv = await test.visitor().get<string>(desk.path('crosstable/download'));
  expect(csv).toMatch(/^No\.,Place,Name,Points,Round 1,Round 2,.*\r\n1,1,Member \w+,2,\d[wb]1,\d[wb]1,/);
  expect(csv).toMatch(/,0,\d-,absent,/);
});

it('has current revisions, and tables equal to rebuilt ones, after any mix of corrections, merges and erasures', async () => {
  const players = await test.members(8);
  const desks: Desk[] = [];
  for (const field of fc.sample(fc.shuffledSubarray(players, { minLength: 2, maxLength: 3 }), { seed: 6, numRuns: 5 }))
    desks.push(await evening(field));
  const path = await seasonOf(desks);
  await publish(path);

  const step = fc.tuple(
    fc.constantFrom('correct', 'correct', 'merge', 'merge', 'erase', 'rules'),
    fc.nat(7),
    fc.nat(7),
  );
  for (const [what, one, other] of fc.sample(step, { seed: 6, numRuns: 24 })) {
    if (what === 'correct') await reverseFinal(desks[one % desks.length]!);
    else if (what === 'rules')
      await test.root.call('PUT', path, setupOf(desks, { rules: { ...RULES, best: one + 1 } }));
    // These may be refused, as for two who have met.
    else if (what === 'merge')
      await test.root.send('POST', `members/${players[one]}/merge`, { duplicate: players[other] });
    else await test.root.send('DELETE', `members/${players[one]}`, {});
    expect((await listOf(path)).revision).not.toBeNull();
  }
  expect(new Set((await listOf(path)).revisions.map(({ cause }) => cause)).size).toBe(4);

  await test.root.get('seasons');
  const tables = ['placings', 'seasons', 'season_places'];
  const live = await test.dump(tables);
  const store = test.club.app.get(EventStore);
  await rebuildProjections(store, FEATURES.projections(store));
  expect(await test.dump(tables)).toBe(live);
});
