import type {
  Created,
  Match,
  MatchSummary,
  Member,
  Page,
  Person,
  RosterPreview,
  RosterReport,
  Standings,
} from '@scorebook/contracts';
import { Categories } from '@scorebook/server-people';
import { Desk } from '../testing/desk';
import { useClub, type Client } from '../testing/test-club';

const test = useClub();

async function add(name: string, rest: object = {}) {
  return (await test.root.call<Created>('POST', 'members', { name, ...rest })).id;
}

function merge(survivor: string, duplicate: string) {
  return test.root.call<Member>('POST', `members/${survivor}/merge`, { duplicate });
}

function mergeRefusal(survivor: string, duplicate: string) {
  return test.root.refusal('POST', `members/${survivor}/merge`, { duplicate });
}

/** The first player wins. */
async function play(winner: string, loser: string) {
  const match = await test.match({ kind: 'chess', length: undefined, players: [winner, loser] });
  return test.root.act(await test.root.act(match, { type: 'move', move: 'e4' }), { type: 'resign' }, loser);
}

function importGame(white: string, black: string, moves = '1. e4 e5 1-0') {
  const pgn = `[Event "Evening"]\n[White "${white}"]\n[Black "${black}"]\n[Result "1-0"]\n\n${moves}\n`;
  return test.root.call<{ matches: { matchId: string; people: Person[] }[] }>(
    'POST',
    'imports?filename=game.pgn',
    Buffer.from(pgn),
  );
}

async function matchesOf(query: string) {
  return (await test.root.get<Page<MatchSummary>>(`matches?${query}`)).items.map(({ id }) => id).sort();
}

describe('merging', () => {
  it('gives the survivor the games and the missing details, through a chain of merges', async () => {
    const first = await test.signedIn('player', 'Bodnar Gyula');
    const second = await add('Bodnár Gy.', { details: { born: '1960-02-03', phone: '1' }, categories: ['Senior'] });
    const kept = await add('Bodnár Gyula', { details: { born: '1960', phone: '2' } });
    const games: Match[] = [await play(first.id, await test.member()), await play(await test.member(), second)];
    await merge(second, first.id);

    expect(await merge(kept, second)).toMatchObject({
      categories: ['senior'],
      details: { born: '1960-02-03', phone: '2' },
    });
    expect(await matchesOf(`player=${kept}`)).toEqual(games.map(({ id }) => id).sort());
    expect(await matchesOf(`player=${games[0]!.players[1]}&opponent=${kept}`)).toEqual([games[0]!.id]);
    expect(await matchesOf(`player=${kept}&opponent=${games[1]!.players[0]}`)).toEqual([games[1]!.id]);
    expect(await matchesOf(`player=${kept}&result=won`)).toEqual([games[0]!.id]);
    expect(await test.visitor().get(`people/${first.id}`)).toMatchObject({ name: 'Bodnár Gyula' });
    expect((await test.root.get<Page<Person>>('people?name=bodnar')).items.map(({ id }) => id)).toEqual([kept]);
    expect(await first.get('session')).toMatchObject({ viewer: null });
    expect(await test.root.refusal('GET', `members/${second}`)).toBe('404 member-not-found');
    expect(await test.root.refusal('POST', 'matches', { kind: 'chess', players: [kept, second] })).toBe(
      '422 unknown-player',
    );
    expect((await test.dump(['aliases'])).split('\n')).toEqual(
      [first.id, second].map((id) => `aliases (${id},${kept})`).sort(),
    );

    await test.root.call('DELETE', `members/${kept}`);
    expect(await test.dump()).not.toMatch(/bodn[aá]r|1960-02-03/i);
  });

  it('takes in a guest, whose spelling then finds the member in later files', async () => {
    const kept = await add('Vámos Teréz');
    const guest = (await importGame('Vamos, T.', 'Outsider One')).matches[0]!.people![0]!;
    await merge(kept, guest.id);
    expect((await importGame('Vamos, T.', 'Outsider Two', '1. d4 1-0')).matches[0]!.people![0]!.id).toBe(kept);
    expect(await matchesOf(`player=${kept}`)).toHaveLength(2);
    expect(await mergeRefusal(await test.member(), guest.id)).toBe('404 person-not-found');
  });

  it('refuses records that cannot be one person, or are still in play', async () => {
    const [a, b, c, d, e] = (await test.members(5)) as [string, string, string, string, string];
    expect(await mergeRefusal(a, a)).toBe('422 merge-with-itself');
    await play(a, b);
    expect(await mergeRefusal(a, b)).toBe('409 merge-have-met');
    await merge(c, b);
    expect(await mergeRefusal(a, c)).toBe('409 merge-have-met');
    await test.match({ players: [d, await test.member()] });
    expect(await mergeRefusal(a, d)).toBe('409 merge-match-unfinished');

    const rival = await test.member();
    const desk = await Desk.draft(test, [e, rival], { format: 'knockout' });
    expect(await mergeRefusal(a, e)).toBe('409 merge-tournament-unfinished');
    await (await desk.publish()).finishGames();
    expect(await mergeRefusal(rival, e)).toBe('409 merge-same-tournament');
    await merge(a, e);

    const admin = await test.signedIn('admin');
    expect(await admin.refusal('POST', `members/${a}/merge`, { duplicate: admin.id })).toBe('409 merge-own-record');
  });
});

it('counts a member as a junior until their eighteenth birthday', async () => {
  const ids = [
    await add('By Date', { details: { born: '2000-06-15' }, categories: ['women', 'junior'] }),
    await add('By Year', { details: { born: '2000' } }),
    await add('By Label', { categories: ['junior'] }),
    'guest-unknown',
  ];
  const on = async (day: string) => [...(await test.club.app.get(Categories).of(ids, day)).values()];
  expect(await on('2018-06-14')).toEqual([['women', 'junior'], ['junior'], ['junior'], []]);
  expect(await on('2018-06-15')).toEqual([['women'], ['junior'], ['junior'], []]);
  expect(await on('2019-01-01')).toEqual([['women'], [], ['junior'], []]);
});

function importRoster(text: string, path = 'members/import?filename=roster.csv') {
  return test.root.call<RosterReport & RosterPreview>('POST', path, Buffer.from(text));
}

async function membersLike(pattern: RegExp, client: Client = test.root) {
  return (await client.get<Page<Member>>('members?limit=2000')).items.filter(({ name }) => pattern.test(name));
}

async function found(name: string) {
  const { items } = await test.visitor().get<Page<Person>>(`people?name=${encodeURIComponent(name)}`);
  return items.map((person) => person.name);
}

/** All that this client can read about a match and a tournament, files included. */
async function everythingShown(client: Client, match: string, tournament: string) {
  const paths = [
    ...['members?limit=2000', 'matches?limit=200', 'table'],
    ...['', '/record', '/replay', '/download'].map((end) => `matches/${match}${end}`),
    ...['', '/standings', '/history', '/crosstable', '/download?format=trf16', '/download?format=csv'].map(
      (end) => `tournaments/${tournament}${end}`,
    ),
  ];
  const shown: unknown[] = [];
  for (const path of paths) shown.push(await client.get(path));
  return JSON.stringify(shown);
}

it('keeps two members of one name apart, and numbers them for everyone', async () => {
  const ids = [await add('Kiss Péter', { details: { born: '1970' } }), await add('Péter Kiss')];
  expect(await membersLike(/Kiss/, test.visitor())).toEqual([
    { id: ids[0], name: 'Kiss Péter', role: 'player', categories: [], namesake: 1 },
    { id: ids[1], name: 'Péter Kiss', role: 'player', categories: [], namesake: 2 },
  ]);
  expect(await importRoster('Name,Phone\nKiss Péter,123')).toMatchObject({
    added: 0,
    skipped: 1,
    updated: 0,
    problems: [{ row: 2, code: 'namesakes-unclear' }],
  });
});

it('shows names as entered, and finds them without accents and in either order', async () => {
  await Promise.all([add('Müller Søren'), add('Ødön')]);
  for (const typed of ['soren mueller', 'MULLER, Soeren']) expect(await found(typed)).toEqual(['Müller Søren']);
  expect(await found('odon')).toEqual(['Ødön']);
});

it('previews a roster with its row errors, and adds nobody twice', async () => {
  const file =
    '\ufeffNév;Született;Cipőméret\r\nRácz Ede;1980. 01. 02.;44\r\n;1990;41\r\nRácz Ede;2001. 02. 03.;\r\nRácz Ida;tavaly;\r\n';
  const problems = [
    { row: null, code: 'column-not-placed' },
    { row: 3, code: 'name-missing' },
    { row: 5, code: 'bad-born' },
  ];
  expect(await importRoster(file, 'members/import/preview')).toMatchObject({ added: 3, refused: 1, problems });
  expect(await membersLike(/Rácz/)).toEqual([]);

  const both = await Promise.all([importRoster(file), importRoster(file)]);
  expect(both.map(({ added, skipped }) => [added, skipped]).sort()).toEqual([
    [0, 3],
    [3, 0],
  ]);
  expect(await importRoster('x,y\nIDA RACZ,1999', 'members/import?headingRow=1&columns=name,born')).toMatchObject({
    added: 0,
    updated: 1,
  });
  expect((await membersLike(/Rácz/)).map(({ details }) => details?.born)).toEqual(['1980-01-02', '2001-02-03', '1999']);
  expect(await test.root.refusal('POST', 'members/import', Buffer.from('1,2\n3,4'))).toBe('422 roster-no-names');
});

it.each(['en', 'hu'])(
  'exports a file that is safe in a spreadsheet and imports again unchanged (%s)',
  async (language) => {
    const details = { born: '2020-01-02', phone: '+36 1 234', outsideId: '007', outsideRating: 1500, shortName: false };
    const ids = [
      await add('=Trip("a";-1), Jr', { details, categories: ['women', 'b team'] }),
      await add('Round Trip'),
      await add('Round Trip'),
    ];
    const shown = async () => (await membersLike(/Trip/)).map(({ id: _id, ...rest }) => rest);
    const before = await shown();
    const file = await test.root.get<string>(`members/export?language=${language}`);
    expect(file).toContain(`"'=Trip(""a"";'-1), Jr",2020-01-02,,'+36 1 234,007,1500,"women, b team"`);
    expect(await importRoster(file)).toMatchObject({ added: 0, updated: 0, problems: [] });

    for (const id of ids) await test.root.call('DELETE', `members/${id}`);
    expect(await importRoster(file)).toMatchObject({ added: 3, problems: [] });
    expect(await shown()).toEqual(before);
    for (const { id } of await membersLike(/Trip/)) await test.root.call('DELETE', `members/${id}`);
  },
);

it('leaves out the rows beyond a hundred namesakes, and says why', async () => {
  const rows = Array.from({ length: 102 }, (_, index) => `Town Club,${index + 1},1.822e+03`);
  const preview = await importRoster(['Name,FIDE ID,Rating', ...rows].join('\n'), 'members/import/preview');
  expect(preview).toMatchObject({
    added: 100,
    skipped: 0,
    refused: 2,
    problems: [102, 103].map((row) => ({ row, code: 'too-many-namesakes' })),
  });
  expect(preview.rows[0]!.details.outsideRating).toBe(1822);
});

/** A member with details, an imported game and a finished tournament. */
async function memberWithPast(name: string, details: object) {
  const [id, rival] = [await add(name, { details }), await test.member()];
  const match = (await importGame(name, `Rival of ${id.slice(0, 8)}`, '1. c4 e5 1-0')).matches[0]!.matchId;
  const { id: tournament, fixtures } = await test.tournament([id, rival], {
    kind: 'chess',
    length: undefined,
    format: 'round-robin',
  });
  const result = `tournaments/${tournament}/fixtures/${fixtures[0]!.id}/result`;
  await test.root.call('PUT', result, { winner: id });
  return { id, rival, match, tournament, result };
}

it('shows a junior by a short name in every page and file, and nobody’s birth date or contacts', async () => {
  const details = { born: `${new Date().getFullYear() - 10}-07-19`, email: 'parent@example.org', phone: '555-0199' };
  const { id, match, tournament, result } = await memberWithPast('Lili Zempléni', details);
  await test.root.call('PUT', result, { winner: null, reason: 'Agreed with ZEMPLENI, Lili.' });
  for (const client of [test.visitor(), await test.signedIn('player')]) {
    const shown = await everythingShown(client, match, tournament);
    expect(shown).toContain('Lili Z.');
    expect(shown.match(/.{0,60}(zempl|-07-19"|parent@|555-0199)/gi)).toBeNull();
  }
  expect([await found('zempleni'), await found('lili')]).toEqual([[], ['Lili Z.']]);
  expect(await (await test.signedIn('arbiter')).get(`members/${id}`)).toEqual({
    id,
    role: 'player',
    federationDetails: expect.not.objectContaining({ born: expect.anything() }),
    categories: [],
    name: 'Lili Zempléni',
    fullName: 'Lili Zempléni',
    publicName: 'Lili Z.',
  });
  expect(await test.root.get(`tournaments/${tournament}/download?format=trf16`)).toContain('Lili Zempléni');
  expect(await test.root.get(`tournaments/${tournament}/download?format=csv`)).toContain('Lili Z.');
  expect(await test.root.get('people?name=zempleni')).toMatchObject({ items: [{ id }] });
  await test.root.call('PATCH', `members/${id}`, { details: { shortName: false } });
  expect(await found('zempleni')).toEqual(['Lili Zempléni']);
});

it('erases an identity from every table, page and new export, and leaves the opponent’s result', async () => {
  const { id, rival, match, tournament, result } = await memberWithPast('Xaver Quixley', {
    born: '1951-11-27',
    phone: '555-0142',
  });
  await test.root.call('PUT', result, { winner: rival, reason: 'Quixley signed the wrong slip' });
  const duplicate = await add('X. Quixly', { details: { email: 'quix@example.org', outsideId: 'ID-909090' } });
  await importGame('X. Quixly', 'Someone Else', `1. b3 {Quixly's favourite} 1-0`);
  await test.root.call('PUT', `members/${id}/password`, { username: 'quixley', password: 'a long password' });
  await merge(id, duplicate);
  const traces = /.{0,60}(xaver|quix|1951-11-27|555-0142|ID-909090)/gi;
  expect(await test.dump()).toMatch(traces);

  await test.root.call('DELETE', `members/${id}`);
  const exports = JSON.stringify([await test.root.get('club/archive'), await test.root.get('members/export')]);
  for (const text of [await everythingShown(test.root, match, tournament), exports, await test.dump()])
    expect(text.match(traces)).toBeNull();
  const { rows } = await test.visitor().get<Standings>(`tournaments/${tournament}/standings`);
  expect(rows[0]).toMatchObject({ player: rival, points: 1 });
});

it.each(['2099', '2099-01-01'])(
  'refuses the birth date %s, for a new member and for one who is there',
  async (born) => {
    expect(await test.root.refusal('POST', 'members', { name: 'Unborn', details: { born } })).toBe(
      '422 born-in-future',
    );
    expect(await test.root.refusal('PATCH', `members/${await test.member()}`, { details: { born } })).toBe(
      '422 born-in-future',
    );
  },
);
