import type { Created, Leaderboard, Pools, Prizes, RatingLists, Season, SeasonList } from '@scorebook/contracts';
import { Subscriptions } from '@scorebook/event-store';
import { SigningKey } from '@scorebook/ledger';
import { REVISE_LISTS } from '@scorebook/server-ratings';
import type { ClubOutcome, Sound } from '@scorebook/verify';
import { bodiesIn, signedAnew, type Body } from '@scorebook/verify/forger';
import { Desk } from '../testing/desk';
import { pgn, sendFile } from '../testing/imports';
import { playTeamRound, startTeams } from '../testing/teams';
import { useClub } from '../testing/test-club';
import { publicExport, soundVerdictOn, verdictOn } from '../testing/verdicts';

const test = useClub();

const NAMES = [
  'Ann Adler',
  'Ben Brook',
  'Cora Crane',
  'Dan Dove',
  'Eve Eagle',
  'Finn Falcon',
  'Gil Gull',
  'Hana Heron',
];
const BLITZ = { type: 'increment', seconds: 180, increment: 2 };
const RULES = { points: [10, 8, 6, 5], otherPoints: 1, best: 2 };

let members: string[];
let season: string;
let swiss: Desk;
let doubles: Desk;
let exported: Sound & { club: ClubOutcome };
let backup: typeof exported;
let bodies: Body[];

const revise = () => test.club.app.get(Subscriptions).catchUp([REVISE_LISTS], 60_000);
const byPlayer = <Row extends { player: string }>(rows: readonly Row[]) =>
  rows.toSorted((a, b) => (a.player < b.player ? -1 : 1));

async function finish(desk: Desk) {
  while ((await desk.finishGames()).cup.status !== 'finished') if (desk.open.length === 0) await desk.publish();
  return desk;
}

/** Ends with the concession of the player who is to move. */
async function friendly(players: string[], moves: string[], request: object = {}) {
  let match = await test.match({ kind: 'chess', players, ...request });
  for (const move of moves) match = await test.root.act(match, { type: 'move', move });
  return test.root.act(match, { type: 'concede' });
}

beforeAll(async () => {
  const add = async (name: string, index: number) =>
    (
      await test.root.call<Created>('POST', 'members', {
        name,
        details: { born: index % 2 ? '2015-03-04' : '1970-01-02' },
      })
    ).id;
  members = await Promise.all(NAMES.map(add));
  const [ann, ben, cora, dan, eve, finn, gil, hana] = members as [string, ...string[]] &
    Record<1 | 2 | 3 | 4 | 5 | 6 | 7, string>;
  const start = (player: string, rating: number) =>
    test.root.call('POST', 'ratings/chess/standard/starts', {
      starts: [{ player, start: { rating, provisional: false } }],
    });
  await test.root.call('PUT', 'ratings/chess/speeds', { apart: true });
  await test.root.call('PUT', 'ratings/draughts', { system: 'elo' });
  await start(gil, 1900);

  await friendly([ann, ben], ['e4']);
  await friendly([ann, cora], ['e4', 'e5', 'Nf3']);
  const overruled = await friendly([dan, ben], ['d4', 'd5']);
  await test.root.call('POST', `matches/${overruled.id}/rulings`, { type: 'award', winner: dan, reason: 'A slip' });
  await friendly([ann, dan], [], { kind: 'draughts' });
  const game = (Date: string, moves: string, Black = NAMES[1]) =>
    pgn({ White: NAMES[0], Black, Date, Result: '1-0' }, moves);
  await sendFile(
    test.root,
    game('2020.05.01', '1. e4 e5 2. Qh5') + game('2020.06.??', '1. c4') + game('????.??.??', '1. g3 g6'),
  );

  swiss = await Desk.draft(test, members.slice(0, 6), { rounds: 2, draw: 'rating', clock: BLITZ });
  await test.root.call('PUT', swiss.path('prizes'), {
    money: { currency: 'EUR', sharing: 'hort' },
    items: [
      { label: 'First', amount: 100, rule: { type: 'place', place: 1 } },
      { label: 'Second', amount: 50, rule: { type: 'place', place: 2 } },
      { label: 'Cup', rule: { type: 'place', place: 1 } },
      { label: 'Junior', rule: { type: 'age', under: 18 } },
      { label: 'Best game', rule: { type: 'special', player: eve } },
    ],
  });
  await finish(await swiss.publish());

  const mistaken = await sendFile(test.root, game('2019.01.01', '1. d4 d5 2. c4', NAMES[2]));
  await start(ben, 1700);
  const keizer = await finish(
    await Desk.start(test, [ann, ben, gil, hana], { format: 'keizer', rounds: 2, draw: 'rating' }),
  );
  await test.root.call('PUT', keizer.path('speed'), { speed: 'rapid' });
  await test.root.call('POST', `imports/${mistaken.id}/undo`, {});
  const draughts = await finish(await Desk.start(test, [cora, dan, hana], { kind: 'draughts', format: 'round-robin' }));
  await finish(await Desk.start(test, [ann, eve], { kind: 'backgammon', format: 'knockout', length: 5 }));

  doubles = await Desk.draft(test, [ann, cora], {
    kind: 'backgammon',
    format: 'knockout',
    length: 3,
    draw: 'rating',
    partners: { [ann]: eve, [cora]: dan },
  });
  await test.root.call('PUT', doubles.path('pools'), { items: [{ label: 'Side pool', stake: 20, shares: [70, 30] }] });
  for (const pair of doubles.players)
    await test.root.call('PUT', doubles.path(`pools/1/payers/${pair}`), { paid: true });
  await finish(await doubles.publish());

  const tournaments = [swiss, keizer, draughts, doubles].map(({ id }) => id);
  const setup = { name: 'Season', rules: RULES, categories: ['junior'], tournaments };
  season = (await test.root.call<Created>('POST', 'seasons', setup)).id;
  await test.root.call('POST', `seasons/${season}/publications`, {});
  const last = swiss.round(2)[0]!;
  await swiss.result(last, { winner: last.players.find((id) => id !== last.winner), reason: 'Misread' });
  await revise();
  await test.root.call('POST', `members/${finn}/merge`, { duplicate: gil });
  await revise();

  const teams = [
    { name: 'Reds', squad: [ann, ben, dan, eve] },
    { name: 'Blues', squad: [cora, finn, hana, { name: 'Ivo Ibis' }] },
  ];
  await playTeamRound(await startTeams(test, teams, { format: 'round-robin', draw: 'rating' }));
  await test.root.call('DELETE', `members/${hana}`);

  const file = await publicExport(test);
  bodies = bodiesIn(file);
  exported = (await soundVerdictOn(file)) as typeof exported;
  backup = (await soundVerdictOn(await test.root.get<string>('club/archive'))) as typeof exported;
}, 240_000);

describe('an honest archive', () => {
  it('gives each of the server’s rating lists, to the last decimal', async () => {
    const { ratings, on } = exported.club;
    const keyOf = ({ kind, variant, speed }: RatingLists['items'][number] | ClubOutcome['ratings'][number]) =>
      `${kind}/${variant}?${speed ? `speed=${speed}` : ''}`;
    expect(ratings.map(keyOf).sort()).toEqual((await test.root.get<RatingLists>('ratings')).items.map(keyOf).sort());
    expect(ratings.map(({ system, speed }) => speed ?? system)).toEqual(['fibs', 'glicko2', 'blitz', 'rapid', 'elo']);
    for (const list of ratings) {
      const served = await test.root.get<Leaderboard>(`ratings/${keyOf(list)}&on=${on}`);
      expect(byPlayer(served.rows)).toMatchObject(byPlayer(list.rows).map(({ label: _, ...row }) => row));
    }
  });

  it('gives the server’s season lists, and bears out every revision', async () => {
    const { seasons } = exported.club;
    expect(seasons).toHaveLength((await test.root.get<Season>(`seasons/${season}`)).lists.length);
    for (const { kind, category, revision, rows } of seasons) {
      const query = `${kind ? `kind=${kind}` : ''}&${category ? `category=${category}` : ''}`;
      const served = await test.root.get<SeasonList>(`seasons/${season}/list?${query}`);
      expect(revision).toBe(served.revision);
      expect(byPlayer(rows)).toMatchObject(
        byPlayer(served.rows).map(({ player, rank, total, results }) => ({
          player,
          rank,
          total,
          appearances: results.length,
        })),
      );
    }
    const published = bodies.filter(({ type }) => type === 'season.list-published');
    expect(new Set(published.map(({ data }) => data.cause))).toEqual(new Set(['arbiter', 'correction', 'merge']));
    expect(exported.tally.seasonLists).toBe(published.length);
  });

  it('finds that each draw took the ratings of its moment, and has nothing to remark on', () => {
    expect(exported.tally).toMatchObject({ seedings: 4, otherSeedings: 0 });
    expect(exported.club.remarks).toEqual([]);
  });

  it('gives the server’s prizes and side pools from a backup, with their names', async () => {
    const [ofSwiss, ofDoubles] = backup.club.prizes;
    const { items, payouts } = await test.root.get<Prizes>(swiss.path('prizes'));
    expect(ofSwiss!.prizes).toMatchObject(
      items.map(({ label, amount, winners }) => ({
        label,
        amount,
        winners: winners.map(({ id }) => ({ player: id })),
      })),
    );
    expect(ofSwiss!.payouts).toMatchObject(
      payouts.flatMap(({ winner, amount }) => (amount ? { player: winner.id, amount } : [])),
    );
    const [pool] = (await test.root.get<Pools>(doubles.path('pools'))).items;
    expect(ofDoubles!.pools).toMatchObject([
      {
        label: 'Side pool',
        total: 40,
        payouts: pool!.payouts.map(({ player, amount }) => ({ player: player.id, label: player.name, amount })),
      },
    ]);
    expect(backup.club.seasons[0]!.label).toBe('Season');
  });

  it('leaves open, in a public export, the prizes that depend on who is a junior', () => {
    const winnersIn = ({ club }: typeof exported) =>
      club.prizes[0]!.prizes.map(({ winners }) => winners?.map(({ player }) => player));
    expect(winnersIn(exported)).toEqual([...winnersIn(backup).slice(0, 3), undefined, undefined]);
  });
});

describe('a correctly signed archive', () => {
  interface Listed {
    rules: object;
    tournaments: string[];
    rows: { player: string; total: number }[];
  }

  const signed = (events: Body[]) => signedAnew(new SigningKey('ab'.repeat(32)), events).archive;
  const placeOf = (index: number) => ({ line: index + 2, position: index + 1, stream: bodies[index]!.stream });
  const swapped = ({ rows: [first, second, ...rest] }: Listed) => ({
    rows: [{ ...first, player: second!.player }, { ...second, player: first!.player }, ...rest],
  });

  async function forged<Data>(type: string, change: (data: Data) => object) {
    const index = bodies.findIndex((body) => body.type === type);
    const body = bodies[index]!;
    const data = { ...body.data, ...change(body.data as Data) };
    return { verdict: await verdictOn(signed([...bodies.slice(0, index), { ...body, data }])), place: placeOf(index) };
  }

  it.each<[string, string, (list: Listed) => object]>([
    ['two names exchanged', 'wrong-season-list', swapped],
    ['a member left off', 'wrong-season-list', ({ rows }) => ({ rows: rows.slice(0, -1) })],
    [
      'a point added',
      'wrong-season-points',
      ({ rows }) => ({ rows: rows.with(0, { ...rows[0]!, total: rows[0]!.total + 100 }) }),
    ],
    ['a row repeated', 'wrong-season-points', ({ rows }) => ({ rows: [...rows, rows.at(-1)] })],
    ['other rules', 'wrong-season-rules', ({ rules }) => ({ rules: { ...rules, best: 3 } })],
    ['rules of a later version', 'newer-rating-rules', () => ({ rulesVersion: 99 })],
  ])('fails at a season list with %s', async (_, code, change) => {
    const { verdict, place } = await forged('season.list-published', change);
    expect(verdict.fault).toMatchObject({ code, ...place });
  });

  it.each([
    ['prizes.listed', 'prize-for-outsider', { rules: [{ type: 'special', player: 'the-owner' }] }],
    ['prizes.pools-listed', 'wrong-pool-shares', { pools: [{ number: 1, stakeCents: 100, shares: [90] }] }],
    ['ratings.system-chosen', 'newer-rating-rules', { rulesVersion: 99 }],
  ])('fails at a false %s', async (type, code, data) => {
    const { verdict, place } = await forged(type, () => data);
    expect(verdict.fault).toMatchObject({ code, ...place });
  });

  it('shows a false list that claims to be from before the rules had versions', async () => {
    const { verdict, place } = await forged<Listed>('season.list-published', (list) => ({
      ...swapped(list),
      rulesVersion: undefined,
    }));
    expect(verdict).toMatchObject({ ok: true, tally: { seasonLists: 0, olderSeasonLists: 1 } });
    expect((verdict as Sound).club!.remarks[0]).toMatchObject({
      code: 'season-list-differs',
      params: { row: 1 },
      ...place,
    });
  });

  it('shows a draw whose ratings were not the club’s', async () => {
    const raise = ({ ratings }: { ratings: object }) => ({ ratings: { ...ratings, [members[0]!]: 2600 } });
    const { verdict, place } = await forged('tournament.ratings-taken', raise);
    expect(verdict).toMatchObject({ club: { remarks: [{ code: 'seeding-differs', params: { count: 1 }, ...place }] } });
  });

  it('shows prizes and stakes that were changed once the winners were known', async () => {
    const again = (type: string, data: object) => {
      const body = bodies.find((each) => each.type === type)!;
      return { ...body, command: `again-${type}`, data: { ...body.data, ...data } };
    };
    const late = [
      again('prizes.listed', { rules: [{ type: 'place', place: 4 }] }),
      again('prizes.pools-listed', { pools: [{ number: 1, stakeCents: 2000, shares: [100] }] }),
      again('prizes.payment-set', { paid: false }),
    ];
    expect((await soundVerdictOn(signed([...bodies, ...late]))).club!.remarks).toMatchObject(
      ['prizes-set-late', 'pools-set-late', 'payment-set-late'].map((code, index) => ({
        code,
        position: bodies.length + index + 1,
      })),
    );
  });

  it('passes a list that a correction overtook while it was being published, and shows it until it is revised', async () => {
    const isList = (cause: string) => (body: Body) =>
      body.type === 'season.list-published' && body.data.cause === cause;
    const before = bodies.slice(0, bodies.findIndex(isList('correction')));
    const overtaken = [...before.filter((body) => !isList('arbiter')(body)), ...before.filter(isList('arbiter'))];
    const { club } = await soundVerdictOn(signed(overtaken));
    expect(club!.remarks[0]).toMatchObject({ code: 'season-list-outdated', stream: `season:${season}` });
    expect(club!.seasons[0]!.revision).toBeNull();
  });
});
