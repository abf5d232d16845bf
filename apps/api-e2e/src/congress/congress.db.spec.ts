import type {
  Congress,
  CongressEntries,
  Created,
  EntryPreview,
  EntryReport,
  Member,
  PlacedEntry,
  Tournament,
} from '@scorebook/contracts';
import { combinedList, loadList } from '../testing/fide-lists';
import { guestTeams } from '../testing/teams';
import { useClub, type Client } from '../testing/test-club';
import { publicExport, soundVerdictOn } from '../testing/verdicts';

const test = useClub();
let arbiter: Client;
beforeAll(async () => {
  arbiter = await test.signedIn('arbiter');
});

const DAYS = { firstDay: '2027-03-06', lastDay: '2027-03-07' };
const section = (name: string, limits = {}, format = 'swiss') => ({
  tournament: { name, kind: 'chess', format, draw: 'rating' },
  limits,
});
const csv = (...rows: string[]) => new TextEncoder().encode(rows.join('\n'));
const read = (id: string) => arbiter.get<Tournament>(`tournaments/${id}`);
const start = (id: string) => arbiter.call<Tournament>('POST', `tournaments/${id}/rounds`);
const tablesOf = ({ fixtures }: Tournament) =>
  fixtures.filter(({ status }) => status === 'open').map(({ table }) => table);

async function announce(more: object = {}, sections = [section('Open'), section('Minor', { ratingUnder: 1600 })]) {
  const { id } = await arbiter.call<Created>('POST', 'congresses', {
    name: 'Spring Congress',
    ...DAYS,
    sections,
    ...more,
  });
  const path = `congresses/${id}`;
  const congress = await arbiter.get<Congress>(path);
  const [open = '', minor = ''] = congress.sections.map(({ tournament }) => tournament.id);
  const enter = (name: string, rating: number, rest = {}) =>
    arbiter.call<PlacedEntry>('POST', `${path}/entries`, { name, rating, ...rest });
  async function listed(client = arbiter) {
    const { items } = await client.get<CongressEntries>(`${path}/entries`);
    return items.map((entry) => `${entry.section === open ? 'Open' : 'Minor'} ${entry.player.name} ${entry.rating}`);
  }
  async function fill(prefix: string, ...ratings: number[]) {
    for (const rating of ratings)
      await enter(`${prefix} ${String.fromCharCode(97 + (rating % 26)).repeat(rating > 1600 ? 5 : 9)}`, rating);
  }
  const asSetUp = {
    ...congress,
    sections: congress.sections.map((each) => ({ ...each, tournament: each.tournament.id })),
  };
  return { path, open, minor, enter, listed, fill, asSetUp };
}

it('refuses a schedule out of order with its cause, and keeps what was there', async () => {
  const { path, asSetUp } = await announce({ schedule: [{ day: '2027-03-06', time: '10:00' }] });
  const before = await arbiter.get(path);
  const schedule = ['15:00', '10:00'].map((time) => ({ day: '2027-03-06', time }));
  const sections = [...asSetUp.sections, { ...section('Third'), schedule }];
  const { body } = await arbiter.send('PUT', path, { ...asSetUp, name: 'Other', sections });
  expect(body.detail).toBe(
    'The schedule of section 3 is out of order: round 2 (2027-03-06 10:00) must start after round 1 (2027-03-06 15:00).',
  );
  expect(await arbiter.get(path)).toEqual(before);
  await arbiter.call('PUT', path, { ...asSetUp, city: 'Bath' });
  expect(await arbiter.refusal('PUT', path, asSetUp)).toBe('409 congress-changed');
});

it('takes a finished tournament as a section of one event, and lets it go again', async () => {
  const players = await test.members(2);
  const { id } = await arbiter.call<Created>('POST', 'tournaments', {
    name: 'Duel',
    kind: 'chess',
    format: 'knockout',
    players,
  });
  const [final] = (await start(id)).fixtures;
  await arbiter.call('PUT', `tournaments/${id}/fixtures/${final!.id}/result`, { winner: players[0] });
  const body = { name: 'Report', ...DAYS, sections: [{ tournament: id, timeControl: '5400+30' }] };
  const congress = await arbiter.call<Created>('POST', 'congresses', body);
  expect(await read(id)).toMatchObject({ status: 'finished', congress: { id: congress.id, name: 'Report' } });
  expect(await arbiter.refusal('POST', 'congresses', body)).toBe('409 section-of-another');
  await arbiter.call('DELETE', `congresses/${congress.id}`);
  expect((await read(id)).congress).toBeUndefined();
});

it('keeps the names of officials out of the log, and drops one who is erased', async () => {
  const chief = await test.member('Quentin Xqchief');
  const { path } = await announce({
    officials: { chiefArbiter: 'IA Quentin Xqchief (400123)', deputies: ['Dora Deputy'] },
  });
  expect(JSON.stringify(await test.dump(['events']))).not.toMatch(/Xqchief|Deputy/);
  await test.root.call('DELETE', `members/${chief}`);
  expect((await arbiter.get<Congress>(path)).officials).toEqual({
    chiefArbiter: null,
    deputies: ['Dora Deputy'],
    organiser: null,
  });
});

describe('a spreadsheet', () => {
  it('places members and guests, hides a child, and adds nothing the second time', async () => {
    const member = await test.member('Greta Holm');
    const { path, listed } = await announce();
    const file = csv(
      'Name,FIDE ID,Rating,Born,Section',
      'Greta Holm,1700001,1900,1980,',
      'Timmy Underwood,,1200,2016-05-01,',
      'Ulrich Aufsteiger,1700002,1550,1990,open',
      'Vera Nirgends,,1500,1990,Blitz',
    );
    const preview = await arbiter.call<EntryPreview>('POST', `${path}/import/preview`, file);
    expect(preview).toMatchObject({
      entered: 3,
      guests: 2,
      leftOut: 1,
      problems: [{ row: 5, code: 'row-unknown-section' }],
    });
    expect(await listed()).toEqual([]);
    await arbiter.call('POST', `${path}/import`, file);
    expect(await listed(test.visitor())).toEqual([
      'Open Greta Holm 1900',
      'Open Ulrich Aufsteiger 1550',
      'Minor Timmy U. 1200',
    ]);
    expect((await arbiter.get<Member>(`members/${member}`)).federationDetails?.fideId).toBe('1700001');
    expect(await arbiter.call<EntryReport>('POST', `${path}/import?placed=5:2`, file)).toMatchObject({
      entered: 1,
      skipped: 3,
    });
  });

  it('tells the rating report which word of a member’s name is the family name', async () => {
    const members = [await test.member('Philippa Reed'), await test.member('Quentin Marsh')];
    const { path } = await announce();
    await arbiter.call('POST', `${path}/import`, csv('Name;Rating', 'Reed, Philippa;1900', 'Quentin Marsh;1800'));
    const read = await Promise.all(members.map((id) => arbiter.get<Member>(`members/${id}`)));
    expect(read.map(({ name, federationDetails }) => [name, federationDetails?.fideName ?? null])).toEqual([
      ['Philippa Reed', 'Reed, Philippa'],
      ['Quentin Marsh', null],
    ]);
  });

  it('shortens the name of a child who is known only by an age group or a tick', async () => {
    const { path, listed } = await announce();
    await arbiter.call(
      'POST',
      `${path}/import`,
      csv('First name,Surname,Age group,Child', 'Lotte,Kleinfeld,U12,', 'Nico,Smallwood,,yes'),
    );
    expect(await listed(test.visitor())).toEqual(['Minor Lotte K. null', 'Minor Nico S. null']);
  });

  it('is refused whole for a duplicate id, within it or among the entries', async () => {
    const { path, listed, enter } = await announce();
    await enter('Wanda First', 1800, { details: { fideId: '1800001' } });
    const twice = await arbiter.send(
      'POST',
      `${path}/import`,
      csv('Name,FIDE ID', 'Abel One,1800002', 'Cain Two,1800002'),
    );
    expect(twice.body.detail).toMatch(
      'The id 1800002 is in the file twice: in row 2 (Abel One) and in row 3 (Cain Two)',
    );
    expect(
      await arbiter.refusal('POST', `${path}/import`, csv('Name,FIDE ID', 'Abel One,', 'Seth Three,1800001')),
    ).toBe('422 id-entered-already');
    expect(
      await arbiter.refusal('POST', `${path}/entries`, { name: 'Seth Three', details: { fideId: '1800001' } }),
    ).toBe('422 id-entered-already');
    expect(await listed()).toEqual(['Open Wanda First 1800']);
  });
});

it('takes the rating of an entry from the list, unless its id is someone else’s there', async () => {
  await loadList(
    arbiter,
    combinedList([
      { id: 1900001, name: 'Listed, Lena', standard: 2050 },
      { id: 1900002, name: 'Stranger, Sven', standard: 2400 },
    ]),
  );
  const { path, listed } = await announce();
  const report = await arbiter.call<EntryReport>(
    'POST',
    `${path}/import`,
    csv('Name,FIDE ID', 'Lena Listed,1900001', 'Tibor Typo,1900002'),
  );
  expect(report.problems).toMatchObject([{ row: 3, code: 'row-listed-as-other' }]);
  expect(await listed()).toEqual(['Open Lena Listed 2050', 'Minor Tibor Typo null']);
});

it('holds a phone to the limits and to one section, and lets the arbiter overrule them', async () => {
  const { path, open, minor, listed } = await announce();
  const player = await test.signedIn('player', 'Petra Phone');
  await test.root.call('PATCH', `members/${player.id}`, { details: { outsideRating: 1750 } });
  const own = `${path}/entries/${player.id}`;
  expect((await player.get<CongressEntries>(`${path}/entries`)).open).toEqual([open]);
  expect(await player.refusal('PUT', own, { section: minor })).toBe('422 outside-limits');
  expect(await player.refusal('PUT', `tournaments/${minor}/registrations/${player.id}`, {})).toBe(
    '403 enter-through-event',
  );
  expect(await player.refusal('PUT', `${path}/entries/${arbiter.id}`, {})).toBe('403 not-own-entry');
  await player.call('PUT', own, {});
  expect(await listed()).toEqual(['Open Petra Phone 1750']);
  await arbiter.call('PUT', `tournaments/${open}/entries/${player.id}/byes/1`, { bye: 'half' });
  await arbiter.call('PUT', own, { section: minor });
  expect((await arbiter.get<CongressEntries>(`${path}/entries`)).items).toMatchObject([
    { section: minor, misfit: 'rating-too-high' },
  ]);
  expect((await read(minor)).entrants[0]?.byes).toEqual({ 1: 'half' });
  await player.call('DELETE', `${own}?section=${minor}`);
  expect(await listed()).toEqual([]);
});

it('numbers tables in one run, through any order of starting, an undo and late entries', async () => {
  const { path, open, minor, fill, enter } = await announce({}, [
    section('Open'),
    section('Minor', { ratingUnder: 1600 }, 'knockout'),
  ]);
  await fill('Run', 2001, 2002, 2003, 2004, 2005, 2006, 1501, 1502, 1503, 1504);
  expect(tablesOf(await start(minor))).toEqual([4, 5]);
  const first = await start(open);
  expect(tablesOf(first)).toEqual([1, 2, 3]);
  expect(await arbiter.refusal('PUT', `${path}/entries/${first.entrants[0]!.id}`, { section: minor })).toBe(
    '409 section-started',
  );

  const decide = (id: string) => arbiter.call('PUT', `tournaments/${open}/fixtures/${id}/result`, { winner: null });
  for (const { id } of first.fixtures) await decide(id);
  expect(tablesOf(await arbiter.call<Tournament>('POST', `tournaments/${open}/fixtures/r1b3/result/undo`, {}))).toEqual(
    [3],
  );
  await decide('r1b3');
  await enter('Lars Lateman', 1900);
  await enter('Mona Tardy', 1900);
  expect(tablesOf(await start(open))).toEqual([1, 2, 3, 6]);
  await soundVerdictOn(await publicExport(test));
});

it('lets a guest check in, stay through a new set-up, and come in late', async () => {
  const { open, fill, path } = await announce({ checkIn: true, firstDay: '2999-01-01', lastDay: '2999-01-01' });
  await fill('Desk', 2011, 2012, 2013);
  const players = (await read(open)).entrants.map(({ id }) => id);
  await arbiter.call('PUT', `tournaments/${open}`, {
    ...section('Open').tournament,
    players,
    checkIn: true,
    rounds: 2,
  });
  for (const player of players.slice(1))
    await arbiter.call('PUT', `tournaments/${open}/registrations/${player}`, { checkedIn: true });
  expect((await start(open)).expected.map(({ id }) => id)).toEqual([players[0]]);
  await arbiter.call('POST', `${path}/entries`, { player: players[0], section: open });
  expect((await read(open)).entrants).toHaveLength(3);
});

it('gives a team match one table, and a round robin of five two', async () => {
  const teams = { tournament: { name: 'Teams', kind: 'chess', format: 'round-robin', teams: guestTeams(4) } };
  const { open, minor, fill } = await announce({ sections: [teams, section('Minor', {}, 'round-robin')] });
  await fill('Robin', 1511, 1512, 1513, 1514, 1515);
  expect(tablesOf(await start(open))).toEqual([1, 2]);
  expect(tablesOf(await start(minor))).toEqual([3, 4]);
});
