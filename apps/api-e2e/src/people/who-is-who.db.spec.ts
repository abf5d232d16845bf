import { join } from 'node:path';
import type { Created, ImportReport, Person, ProbableMembers, RosterPreview, RosterReport } from '@scorebook/contracts';
import { newLocation, scratchFolder } from '@scorebook/event-store/testing';
import { sample } from '@scorebook/files/testing';
import { exportClub, restoreClub } from '@scorebook/server';
import { DescribeStoredGuests } from '@scorebook/server-people';
import { useClub } from '../testing/test-club';

const test = useClub();
const CHILD_BORN = `${new Date().getFullYear() - 10}`;
let games = 0;

const query = <Row>(sql: string) => test.club.database.query<Row>(sql);
const addMember = async (name: string, details: object = {}) =>
  (await test.root.call<Created>('POST', 'members', { name, details })).id;
const publicName = async (id: string) => (await test.visitor().send<Person>('GET', `people/${id}`)).body.name ?? null;
const probable = async (guest: string) =>
  (await test.root.get<ProbableMembers>('guests/probable-members')).items
    .filter((pair) => pair.guest.id === guest)
    .map(({ member, by }) => [member.id, by]);

function pgn(White: string, tags: Record<string, string> = {}) {
  const all = { Event: `Open ${++games}`, Date: `${1900 + games}.03.04`, White, Black: 'Any Opponent', ...tags };
  const lines = Object.entries(all).map(([name, value]) => `[${name} "${value}"]`);
  return Buffer.from(`${lines.join('\n')}\n\n1. ${'abcdefgh'[games % 8]}4 ${'abcdefgh'[(games >> 3) % 8]}6 1-0\n\n`);
}

const preview = async (file: Buffer, as = test.root) =>
  (await as.call<ImportReport>('POST', 'imports/preview', file)).people;

/** With a choice for the file's first person. */
async function upload(file: Buffer, choice?: string) {
  const choices = Buffer.from(JSON.stringify({ people: choice ? { [(await preview(file))[0]!.key]: choice } : {} }));
  const report = await test.root.call<ImportReport>(
    'POST',
    `imports?choices=${choices.length}`,
    Buffer.concat([choices, file]),
  );
  return { ...report, white: report.matches[0]!.people![0].id };
}

beforeAll(() => test.root.call('POST', 'members/import', sample('members.csv')));

describe('a file', () => {
  it('finds the member whose umlauts it spells out', async () => {
    expect((await upload(sample('member-missed.pgn'))).people).toMatchObject([
      { name: 'Bruecklein, Joerg', status: 'member', by: 'name', person: { name: 'Jörg Brücklein' } },
      { status: 'member' },
    ]);
  });

  it('finds a member by the id, whatever the name', async () => {
    const [line] = await preview(pgn('Sasha Z', { WhiteFideId: '22222222' }));
    expect(line).toMatchObject({ status: 'member', by: 'id', person: { name: 'Alexandr Zorvin' } });
  });

  it('keeps the namesake of the sample TRF file apart from the member, and only the child is shortened', async () => {
    const { people } = await test.root.call<ImportReport>('POST', 'imports', sample('namesake.trf'));
    expect(people[0]).toMatchObject({ status: 'new-guest', differs: 'id', candidates: [{ born: '1961-01-23' }] });
    expect(await publicName(people[0]!.candidates[0]!.id)).toBe('Peter Hollin');
    const [again] = await preview(pgn('Hollin, P.', { WhiteFideId: '99999999' }));
    expect(again).toMatchObject({ status: 'guest', by: 'id' });
    expect(await publicName(again!.person!.id)).toBe('H. Peter');
    expect((await preview(pgn('Peter Hollin')))[0]).toMatchObject({ status: 'near', person: null });
  });

  it("shows a candidate's birth date to an admin alone", async () => {
    const file = pgn('Elling, M.');
    expect((await preview(file))[0]!.candidates).toMatchObject([{ born: '1970-06-02' }]);
    expect((await preview(file, await test.signedIn('arbiter')))[0]!.candidates).toMatchObject([{ born: null }]);
  });

  it('gives two opponents of one name two guests, and neither the member', async () => {
    const { matches } = await upload(pgn('Sam Wick', { Black: 'Wick, Sam' }));
    expect(matches).toMatchObject([{ status: 'added', people: [{ member: false }, { member: false }] }]);
  });

  it('makes one guest of one id, across the commits of a long file', async () => {
    const file = Buffer.concat(
      Array.from({ length: 120 }, (_, at) => pgn(`Long Name${at % 2}`, { WhiteFideId: '4242424', Date: '1999.01.01' })),
    );
    expect((await upload(file)).added).toBe(120);
    expect(await query(`SELECT id FROM people WHERE full_name LIKE 'Long Name%'`)).toHaveLength(1);
    games = 20;
  });
});

describe('a choice', () => {
  it('is remembered, follows a merge, and is erased with the member', async () => {
    const [first, second] = [await addMember('Nora Quill'), await addMember('Eleonora Feather')];
    expect((await preview(pgn('Quill, N.')))[0]).toMatchObject({ status: 'near', candidates: [{ id: first }] });
    expect((await upload(pgn('Quill, N.'), first)).white).toBe(first);
    await test.root.call('POST', `members/${second}/merge`, { duplicate: first });
    expect((await preview(pgn('N Quill')))[0]).toMatchObject({ by: 'remembered', person: { id: second } });
    await test.root.call('DELETE', `members/${second}`);
    expect(await query(`SELECT * FROM identity_choices WHERE spelling LIKE '%quill%'`)).toEqual([]);
  });

  it('for a guest holds against the member of that name, whose erasure spares the guest', async () => {
    const member = await addMember('Otto Twin');
    const { white } = await upload(pgn('Otto Twin'), 'guest');
    expect((await upload(pgn('Twin, Otto'))).people[0]).toMatchObject({ status: 'guest', person: { id: white } });
    expect(await probable(white)).toEqual([]);
    await test.root.call('DELETE', `members/${member}`);
    expect(await publicName(white)).toBe('Otto Twin');
  });

  it('is kept although the file adds no game, and then points out the earlier guest', async () => {
    const [member, file] = [await addMember('Pia Later'), pgn('Later, P.')];
    const { white } = await upload(file);
    expect(await upload(file, member)).toMatchObject({ added: 0, duplicates: 1 });
    expect(await probable(white)).toEqual([[member, 'remembered']]);
  });

  it('goes with the undo of its import, as do the guests who have no game left', async () => {
    const member = await addMember('Ulla Back');
    const first = await upload(pgn('Back, U.', { Black: 'Shared Guest' }), member);
    const second = await upload(pgn('Only Once', { Black: 'Shared Guest', WhiteFideId: '7171717' }));
    const guests = () => query(`SELECT full_name AS name FROM people WHERE full_name IN ('Shared Guest', 'Only Once')`);
    await test.root.call('POST', `imports/${first.id}/undo`);
    expect((await preview(pgn('Back, U.')))[0]).toMatchObject({ status: 'near' });
    expect(await guests()).toHaveLength(2);
    await test.root.call('POST', `imports/${second.id}/undo`);
    expect(await guests()).toEqual([]);
    expect(
      await query(
        `SELECT details FROM member_details WHERE details ~ '7171717' UNION SELECT value FROM texts WHERE value ~ '7171717'`,
      ),
    ).toEqual([]);
  });
});

describe('a guest', () => {
  it('who is surely not the junior of that name keeps a full name, and one who may be does not', async () => {
    const junior = await addMember('Lily Small', { born: CHILD_BORN, outsideId: '5550001' });
    const adult = (await upload(pgn('Lily Small', { WhiteBirthYear: '1970' }))).white;
    const otherId = (await upload(pgn('Lily Small', { WhiteFideId: '5550002', WhiteBirthYear: '1980' }))).white;
    const unknown = (await upload(pgn('Lily Rose Small'))).white;
    expect(await Promise.all([adult, otherId, unknown].map(publicName))).toEqual([
      'Lily Small',
      'Lily Small',
      'Lily S.',
    ]);
    await test.root.call('DELETE', `members/${junior}`);
    expect(await publicName(adult)).toBe('Lily Small');
  });

  it("with a child's birth date is shortened, until an official says otherwise", async () => {
    const { white } = await upload(pgn('Tom Young', { WhiteBirthYear: CHILD_BORN }));
    expect(await publicName(white)).toBe('Tom Y.');
    await test.root.call('PATCH', `guests/${white}`, { child: false });
    await upload(pgn('Tom Young', { WhiteBirthYear: CHILD_BORN }));
    expect(await publicName(white)).toBe('Tom Young');
  });

  it('is erased with the member whom the rule takes them for', async () => {
    const { white } = await upload(pgn('Moeller, Uwe', { WhiteFideId: '6161616' }));
    await test.root.call('DELETE', `members/${await addMember('Uwe Möller')}`);
    expect(await publicName(white)).toBeNull();
    expect(await query(`SELECT id FROM member_details WHERE details ~ '6161616'`)).toEqual([]);
  });

  it('can be erased alone, and the same file does not bring the name back', async () => {
    const file = pgn('Gone Visitor', { WhiteFideId: '9191919' });
    const { white } = await upload(file);
    await test.root.call('DELETE', `guests/${white}`);
    expect(await upload(file)).toMatchObject({ added: 0, duplicates: 1 });
    expect(
      await query(
        `SELECT id FROM people WHERE full_name ~ 'Gone' UNION SELECT id FROM member_details WHERE details ~ '9191919'`,
      ),
    ).toEqual([]);
    expect(await test.root.refusal('DELETE', `guests/${white}`)).toBe('404 person-not-found');
    expect(JSON.stringify(await test.root.get('audit?limit=5'))).toContain('member.erased');
  });

  it('is offered to a later member, who gains the birth date and id by the merge', async () => {
    const { white } = await upload(pgn('Joiner, Kay', { WhiteFideId: '3131313', WhiteBirthDate: '1980.03.24' }));
    const member = await addMember('Kay Joiner');
    expect(await probable(white)).toEqual([[member, 'name']]);
    expect(await test.root.call('POST', `members/${member}/merge`, { duplicate: white })).toMatchObject({
      details: { born: '1980-03-24', outsideId: '3131313' },
    });
    expect(await probable(white)).toEqual([]);
  });

  it("with a federation's id is offered to the member with a club number, and the merge settles later files", async () => {
    const member = await addMember('Max Number', { outsideId: '17' });
    const file = () => pgn('Number, Max', { WhiteFideId: '8181818' });
    const { white } = await upload(file());
    expect(await probable(white)).toEqual([[member, 'name']]);
    await test.root.call('POST', `members/${member}/merge`, { duplicate: white });
    expect((await upload(file())).white).toBe(member);
  });

  it('is not offered to a member whom they have played, or were said not to be', async () => {
    const [met, other] = [await addMember('Rolf Doubt'), await addMember('Rosa Doubt')];
    const { white } = await upload(pgn('Doubt, R.', { Black: 'Rolf Doubt' }));
    expect(await probable(white)).toEqual([[other, 'near']]);
    await test.root.call('POST', `guests/${white}/not-member`, { member: other });
    expect(await probable(white)).toEqual([]);
    expect(await test.root.refusal('POST', `guests/${met}/not-member`, { member: other })).toBe('404 person-not-found');
  });
});

describe('a roster', () => {
  const send = <Answer = RosterReport>(rows: string, path = '') =>
    test.root.call<Answer>('POST', `members/import${path}`, Buffer.from(rows));

  it('matches by id whatever the name, and by a spelled-out name', async () => {
    expect(await send('Name,FIDE ID\nSasha Sorwin,22222222\n"Roehling, Kaethe",\n')).toMatchObject({
      added: 0,
      skipped: 2,
      problems: [{ row: 2, code: 'id-of-other-name' }],
    });
  });

  it('offers a near name, takes it only when told, and remembers that', async () => {
    const file = 'Name,Rating\nIris M. Calder,1500\n';
    const { added, rows } = await send<RosterPreview>(file, '/preview');
    expect({ added, near: rows[0]!.near }).toMatchObject({ added: 1, near: [{ name: 'Iris Calder' }] });
    expect(await send(file, `?same=2:${rows[0]!.near[0]!.id}`)).toMatchObject({ added: 0, updated: 1 });
    expect(await send(file)).toMatchObject({ added: 0, skipped: 1 });
  });

  it('does not take the row numbers of two lists for ids', async () => {
    await send('ID,Name\n1,Una First\n2,Duo First\n');
    expect(await send('ID,Name\n1,Una Next\n2,Duo Next\n')).toMatchObject({
      added: 2,
      problems: [{ code: 'ids-count-rows' }],
    });
  });

  it('numbers two members of one spelling in its export', async () => {
    for (const name of ['Jo Müller', 'Jo Mueller']) await addMember(name);
    expect(await test.root.get('members/export')).toMatch(/Jo Müller,+1,+\r\nJo Mueller,+2,/);
  });
});

it('gives the guests of an earlier version the birth date and id of their TRF lines', async () => {
  const { white } = await upload(pgn('Olden Guest'));
  await test.club.database.query(`INSERT INTO texts VALUES ('trf:old:' || $1, ARRAY[$1], $2)`, [
    white,
    JSON.stringify({ fideId: '2020202', born: '1950/03/24' }),
  ]);
  await query(`DELETE FROM texts WHERE key = 'upgrade:guest-details'`);
  await test.club.app.get(DescribeStoredGuests).run();
  expect(await probable(white)).toEqual([]);
  const member = await addMember('Renamed Since', { outsideId: '2020202' });
  expect(await probable(white)).toEqual([[member, 'id']]);
});

it('keeps the choices in a backup', async () => {
  const member = await addMember('Vera Saved');
  await upload(pgn('Saved, V.'), member);
  const [path, location] = [join(scratchFolder(), 'club.jsonl'), await newLocation()];
  await test.club.close();
  await exportClub(test.location, path, 'private');
  await restoreClub(location, path);
  await test.open(location);
  expect((await preview(pgn('Saved, V.')))[0]).toMatchObject({ by: 'remembered', person: { id: member } });
});
