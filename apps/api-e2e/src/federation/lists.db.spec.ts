import type { Created, FederationRecord, FideLists, Member, Problem, RefreshPreview } from '@scorebook/contracts';
import { zipSync } from 'fflate';
import { combinedList, loadList, rapidList, searchList, type Line } from '../testing/fide-lists';
import { useClub } from '../testing/test-club';

const test = useClub();

const PLAYERS: Line[] = [
  { id: 100011, name: 'Mueller, Joerg', fed: 'GER', title: 'FM', standard: 2301, rapid: 2250, born: 1971 },
  { id: 100022, name: 'van der Velde, Anna Maria', fed: 'NED', sex: 'F', standard: 1850, born: 1999 },
  { id: 100033, name: 'Smith, John', standard: 1700, born: 1960 },
  { id: 100044, name: 'Smith, John', standard: 2100, born: 1990 },
  { id: 100055, name: 'Smithson, Kay', standard: 2400, blitz: 2380 },
];
const LIST = combinedList(PLAYERS);
const idsFor = async (text: string) => (await searchList(test.root, text)).map(({ id }) => Number(id));
const add = async (name: string, details: object = {}) =>
  (await test.root.call<Created>('POST', 'members', { name, details })).id;
const recordOf = (id: string) => test.root.get<FederationRecord>(`people/${id}/federation`);
const fide = (speed: string, rating: number) => ({ kind: 'chess', speed, source: 'fide', rating });

describe('a loaded list', () => {
  beforeAll(() => loadList(test.root, zipSync({ 'players_list_foa.txt': LIST }), 'filename=players_list.zip'));

  it.each([
    ['100022', [100022]],
    ['Jörg Müller', [100011]],
    ['velde', [100022]],
    ['anna velde', [100022]],
    ['smith', [100044, 100033, 100055]],
    ['Smith, J', [100044, 100033]],
    ["100 %_\\' \u0000", []],
    ['', []],
  ])('is searched for %j', async (text, ids) => {
    expect(await idsFor(text)).toEqual(ids);
  });

  const zipped = zipSync({ 'list.txt': LIST }, { level: 0 });
  const xml = '<playerslist>\n<player><fideid>7</fideid><name>A, B</name><rating>1500</rating></player>\n';
  it.each([
    ['list-empty', new Uint8Array(), /no players/],
    ['list-layout-unknown', Buffer.from('Name;Rating\nAnna;1500\n'), /Name;Rating/],
    ['list-layout-unknown', Buffer.from('<html><body>Not found</body></html>'), /html/],
    ['zip-cut-off', zipped.subarray(0, -30), /cut off/],
    ['zip-damaged', Buffer.from(Buffer.from(zipped).toString('latin1').replace('2301', '2302'), 'latin1'), /checksum/],
    ['zip-not-one-file', zipSync({ 'a.txt': LIST, 'b.txt': LIST }), /2 files/],
    ['list-cut-off', LIST.subarray(0, -40), /line 6/],
    ['list-cut-off', Buffer.from(xml), /line 3/],
    ['list-bad-value', Buffer.from(LIST.toString().replace('1850', '18x0')), /Line 3: "18x0"/],
    ['list-duplicate-id', combinedList([...PLAYERS, { id: 100022, name: 'Twin, Tom' }]), /100022.*Twin, Tom/],
  ])('stays when the next is refused with %s', async (code, bytes, cause) => {
    const { status, body } = await test.root.send<Problem>('POST', 'rating-lists?filename=standard', bytes);
    expect({ status, ...body }).toMatchObject({ status: 422, code, detail: expect.stringMatching(cause) });
    expect(await idsFor('velde')).toEqual([100022]);
  });

  it('is overruled by a list of one speed at that speed alone, which is asked for', async () => {
    const rapid = rapidList([{ ...PLAYERS[2]!, rapid: 1650 }]);
    expect(await test.root.refusal('POST', 'rating-lists?filename=list.txt', rapid)).toBe('422 list-speed-needed');
    const list = await loadList(test.root, rapid, 'filename=list.txt&speed=rapid');
    expect(list).toMatchObject({ speed: 'rapid', month: '2026-10', players: 1 });
    expect((await searchList(test.root, '100033'))[0]!.ratings).toEqual({ standard: 1700, rapid: 1650, blitz: null });
    expect((await searchList(test.root, '100011'))[0]!.ratings).toEqual({ standard: 2301, rapid: null, blitz: null });
    await test.root.call('DELETE', `rating-lists/${list.id}`);
    expect((await test.root.get<FideLists>('rating-lists')).items).toMatchObject([{ speed: 'combined', month: null }]);
  });

  it('refreshes those whose id and name fit, and only offers the rest', async () => {
    const other = { kind: 'draughts', speed: 'standard', source: 'other', rating: 1100 };
    const known = await add('Jörg Müller', {
      fideId: '100011',
      born: '1971-05-06',
      outsideRatings: [fide('blitz', 2000), other],
    });
    const stored = await add('Anna van der Velde', { outsideId: '100022', outsideRating: 1777 });
    const [named, mistyped] = [
      await add('John Smith', { born: '1960' }),
      await add('Olga Other', { fideId: '100055' }),
    ];
    const absent = await add('Ned New', { fideId: '999' });

    const preview = await test.root.get<RefreshPreview>('rating-lists/refresh');
    expect(preview.changes).toMatchObject([
      { person: known, fields: expect.arrayContaining([{ field: 'blitz', from: 2000, to: null }]) },
    ]);
    expect(preview.absent).toMatchObject([{ person: absent }]);
    expect(preview.offers.map(({ person, by, listed }) => [person, by, listed.id])).toEqual([
      [mistyped, 'other-name', '100055'],
      [stored, 'id-and-name', '100022'],
      [named, 'name', '100033'],
    ]);

    expect(await test.root.refusal('POST', 'rating-lists/refresh', { tag: 'older' })).toBe('409 list-changed');
    const request = { tag: preview.tag, confirmed: [{ person: stored, fideId: '100022' }] };
    expect(await test.root.call('POST', 'rating-lists/refresh', request)).toEqual({ changed: 2 });
    expect(await recordOf(known)).toMatchObject({
      ...{ title: 'FM', federation: 'GER', sex: 'm', born: '1971-05-06', fideName: 'Mueller, Joerg' },
      outsideRatings: [fide('standard', 2301), fide('rapid', 2250), other],
    });
    expect(await recordOf(stored)).toMatchObject({ fideId: '100022', outsideId: null, outsideRating: 1777, sex: 'w' });
    expect(await recordOf(named)).toMatchObject({ fideId: null });
    expect(await recordOf(mistyped)).toMatchObject({ outsideRatings: [] });
    expect(await test.root.call('POST', 'rating-lists/refresh', {})).toEqual({ changed: 0 });
  });
});

it('finds every player of a list that is sorted in several runs', async () => {
  const many = Array.from({ length: 70_000 }, (_, at) => ({
    id: 1 + ((at * 7919) % 70_000),
    name: `Common, Given${at}x`,
  }));
  expect(await loadList(test.root, combinedList(many))).toMatchObject({ players: 70_000 });
  for (const { id, name } of many.filter((_, at) => at % 2333 === 0)) {
    expect(await idsFor(name)).toEqual([id]);
    expect(await searchList(test.root, String(id))).toMatchObject([{ name }]);
  }
  expect(await test.root.get('rating-lists/players?q=common')).toMatchObject({ more: true });
  expect(await idsFor('velde')).toEqual([]);
});

describe('federation details', () => {
  it("refuse a FIDE id that is another member's", async () => {
    const [, second] = [await add('First Holder', { fideId: '555001' }), await add('Second Holder')];
    const change = { people: [{ id: second, fideId: '555001', club: 'Rooks' }] };
    expect(await test.root.refusal('PATCH', 'federation-details', change)).toBe('422 fide-id-taken');
    expect(await test.root.refusal('POST', 'members', { name: 'Third', details: { fideId: '555001' } })).toBe(
      '422 fide-id-taken',
    );
    expect(await recordOf(second)).toMatchObject({ fideId: null, club: null });
  });

  it('go through a roster and its export unchanged', async () => {
    const roster = [
      'Last name;First name;FIDE ID;National ID;Title;Fed;Sex;Club;FIDE rating;FIDE rapid;Rating;Other ratings',
      'de Roster;Rita Mae;555002;R-17;WFM;ned;F;=Rooks;2011;1990;1880;draughts rapid 1200',
    ];
    await test.root.call('POST', 'members/import?filename=roster.csv', Buffer.from(roster.join('\n')));
    const { items } = await test.root.get<{ items: Member[] }>('members');
    expect(items.at(-1)!.federationDetails).toEqual({
      ...{ fideId: '555002', nationalId: 'R-17', fideName: 'de Roster, Rita Mae', title: 'WFM', federation: 'NED' },
      ...{ sex: 'w', club: '=Rooks', outsideRating: 1880 },
      outsideRatings: [
        fide('standard', 2011),
        fide('rapid', 1990),
        { kind: 'draughts', speed: 'rapid', source: 'other', rating: 1200 },
      ],
    });
    expect(items.at(-1)!.details).toMatchObject({ outsideId: '555002' });
    for (const language of ['en', 'hu']) {
      const exported = Buffer.from(await test.root.get<string>(`members/export?language=${language}`));
      const { rows, problems } = await test.root.call<{ rows: { status: string; details: object }[]; problems: [] }>(
        'POST',
        'members/import/preview',
        exported,
      );
      expect(problems).toEqual([]);
      expect(new Set(rows.map(({ status }) => status))).toEqual(new Set(['existing']));
    }
  });

  it('fill gaps in a merge, but not with what belongs to another FIDE id, and go with an erasure', async () => {
    const kept = await add('Kept One', { fideId: '555003' });
    const duplicate = await add('Kept Onne', {
      fideId: '555004',
      club: 'Pawns',
      outsideRatings: [fide('standard', 2222)],
    });
    await test.root.call('POST', `members/${kept}/merge`, { duplicate });
    expect(await recordOf(duplicate)).toMatchObject({ id: kept, fideId: '555003', club: 'Pawns', outsideRatings: [] });
    await test.root.call('DELETE', `members/${kept}`);
    expect(await test.root.refusal('GET', `people/${kept}/federation`)).toBe('404 person-not-found');
  });
});
